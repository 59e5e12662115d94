import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './fields.module.css';

interface ChipsProps {
  values: readonly string[];
  nameOf?: (value: string) => string;
  onRemove: (value: string) => void;
}

/** What has been chosen, each with a way to take it out. */
export function Chips({ values, nameOf = String, onRemove }: ChipsProps): ReactNode {
  if (values.length === 0) return null;
  return (
    <ul className={styles.chips}>
      {values.map((value) => (
        <li key={value}>
          <button type="button" aria-label={`Remove ${nameOf(value)}`} onClick={() => onRemove(value)}>
            {nameOf(value)} <X aria-hidden />
          </button>
        </li>
      ))}
    </ul>
  );
}
