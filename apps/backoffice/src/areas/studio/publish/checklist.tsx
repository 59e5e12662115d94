import type { BrandField, Draft } from '@pavilion/contract/studio';
import { Button } from '@pavilion/ui-kit';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { FIELDS } from '../field-names';
import styles from './publish.module.css';

interface ChecklistProps {
  items: Draft['checklist'];
  onGo: (field: BrandField) => void;
}

/** What a brand needs before it can be published. What it lacks comes first. */
export function Checklist({ items, onGo }: ChecklistProps): ReactElement {
  return (
    <ul className={styles.checklist}>
      {items
        .toSorted((a, b) => Number(a.isMet) - Number(b.isMet))
        .map(({ text, isMet, field }) => (
          <li key={text} className={isMet ? styles.met : undefined}>
            {isMet ? <CircleCheck role="img" aria-label="Done" /> : <Circle role="img" aria-label="To do" />}
            <span>{text}</span>
            {!isMet && field && (
              <Button
                variant="secondary"
                size="sm"
                aria-label={`Go to ${FIELDS[field].name}`}
                onClick={() => onGo(field)}
              >
                Go
              </Button>
            )}
          </li>
        ))}
    </ul>
  );
}
