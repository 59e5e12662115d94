import { IconButton } from '@pavilion/ui-kit';
import { ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './shape.module.css';

interface ItemCardsProps<Item> {
  /** What one is called, such as "Link". */
  noun: string;
  items: readonly Item[];
  onChange: (items: Item[]) => void;
  children: (item: Item, index: number, change: (part: Partial<Item>) => void) => ReactNode;
}

/** A short list whose items have fields of their own. */
export function ItemCards<Item>({ noun, items, onChange, children }: ItemCardsProps<Item>): ReactNode {
  return items.map((item, index) => {
    const name = `${noun} ${index + 1}`;
    const others = items.toSpliced(index, 1);
    return (
      <div key={index} className={styles.card} role="group" aria-label={name}>
        <header>
          <h3>{name}</h3>
          {index > 0 && (
            <IconButton
              size="sm"
              label={`Move ${name} up`}
              icon={<ArrowUp />}
              onClick={() => onChange(others.toSpliced(index - 1, 0, item))}
            />
          )}
          <IconButton
            size="sm"
            label={`Remove ${name}`}
            icon={<Trash2 />}
            // The next item takes this one's place, under a double click's second half.
            onClick={({ detail }) => detail < 2 && onChange(others)}
          />
        </header>
        {children(item, index, (part) => onChange(items.with(index, { ...item, ...part })))}
      </div>
    );
  });
}
