import { IconButton, Switch } from '@pavilion/ui-kit';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { FieldGroup, type FieldGroupProps } from './field-group';
import styles from './fields.module.css';

interface OrderItem {
  id: string;
  label: string;
  hint?: ReactNode;
  /** Given with `onToggle`, the item has a switch. */
  isOn?: boolean;
}

interface OrderListProps extends Omit<FieldGroupProps, 'children'> {
  /** In their present order. */
  items: readonly OrderItem[];
  onOrder: (ids: string[]) => void;
  onToggle?: (id: string, isOn: boolean) => void;
}

const KEY_STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** A list that is put in order by its buttons, or by the arrow keys on them. */
export function OrderList({ items, onOrder, onToggle, ...group }: OrderListProps): ReactElement {
  const [news, setNews] = useState('');

  function move(item: OrderItem, by: number, button: HTMLElement): void {
    const to = items.indexOf(item) + by;
    if (!items[to]) return;
    const others = items.filter((each) => each !== item).map(({ id }) => id);
    flushSync(() => onOrder(others.toSpliced(to, 0, item.id)));
    // A row that is moved in the page loses the focus.
    button.focus();
    setNews(`${item.label} is now ${to + 1} of ${items.length}`);
  }

  function moveByKey(item: OrderItem, event: KeyboardEvent<HTMLElement>): void {
    const by = KEY_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    move(item, by, event.currentTarget);
  }

  return (
    <FieldGroup {...group}>
      <ol className={styles.order}>
        {items.map((item, index) => (
          <li key={item.id}>
            {onToggle && item.isOn !== undefined ? (
              <Switch
                label={item.label}
                hint={item.hint}
                checked={item.isOn}
                onChange={({ target }) => onToggle(item.id, target.checked)}
              />
            ) : (
              <span>
                {item.label}
                {item.hint && <span className={styles.hint}>{item.hint}</span>}
              </span>
            )}
            {[-1, 1].map((by) => (
              <IconButton
                key={by}
                size="sm"
                label={`Move ${item.label} ${by < 0 ? 'up' : 'down'}`}
                icon={by < 0 ? <ArrowUp /> : <ArrowDown />}
                aria-disabled={!items[index + by]}
                onClick={({ currentTarget }) => move(item, by, currentTarget)}
                onKeyDown={(event) => moveByKey(item, event)}
              />
            ))}
          </li>
        ))}
      </ol>
      <span className="visually-hidden" aria-live="polite">
        {news}
      </span>
    </FieldGroup>
  );
}
