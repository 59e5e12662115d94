import type { ReactElement, ReactNode } from 'react';
import styles from './fields.module.css';

export interface FieldGroupProps {
  label: string;
  hint?: ReactNode;
  /** Shown in place of the hint. */
  error?: string;
  children: ReactNode;
}

/** A label and a message around controls that have none of their own, such as `Segmented`. */
export function FieldGroup({ label, hint, error, children }: FieldGroupProps): ReactElement {
  return (
    <fieldset className={styles.labelled}>
      <legend>{label}</legend>
      {children}
      {error && (
        <p className={styles.error} role="alert">
          {error}
        </p>
      )}
      {!error && hint && <p className={styles.hint}>{hint}</p>}
    </fieldset>
  );
}
