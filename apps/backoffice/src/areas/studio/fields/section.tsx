import type { BrandField } from '@pavilion/contract/studio';
import { Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Editor } from '../editor';
import styles from './fields.module.css';

interface SectionProps {
  editor: Editor;
  title: string;
  description?: ReactNode;
  /** What it edits. The checklist leads here by these, and it is switched off if all of them are locked. */
  fields: readonly BrandField[];
  /** What it holds is saved apart from the draft, so no lock of the draft applies. */
  isApart?: boolean;
  /** Beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

/** One subject of a tab. */
export function Section({
  editor,
  title,
  description,
  fields,
  isApart,
  action,
  children,
}: SectionProps): ReactElement {
  const reasons = isApart ? [] : fields.flatMap((field) => editor.draft.lockedFields[field] ?? []);
  const isLocked = reasons.length > 0 && reasons.length === fields.length;
  return (
    <section className={styles.section} data-fields={fields.join(' ')} tabIndex={-1}>
      <header className={styles.header}>
        <h2>{title}</h2>
        {!isLocked && action}
        {description && <p>{description}</p>}
      </header>
      {[...new Set(reasons)].map((reason) => (
        <p key={reason} className={styles.locked}>
          <Lock aria-hidden /> {reason}
        </p>
      ))}
      <fieldset className={styles.group} disabled={isLocked} aria-label={title}>
        {children}
      </fieldset>
    </section>
  );
}
