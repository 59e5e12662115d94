import type { ReactElement, ReactNode } from 'react';
import { Prose } from './prose';
import styles from './sheet.module.css';

interface TitledProps {
  title: string;
  lead?: string;
  children?: ReactNode;
}

/** A page to read, in the chosen brand's own look. */
export function Sheet({ title, lead, children }: TitledProps): ReactElement {
  return (
    <article className={styles.sheet} lang="en">
      <header>
        <h1>{title}</h1>
        {lead && (
          <p className={styles.lead}>
            <Prose>{lead}</Prose>
          </p>
        )}
      </header>
      {children}
    </article>
  );
}

export function Section({ title, lead, children }: TitledProps): ReactElement {
  return (
    <section className={styles.section}>
      <h2>{title}</h2>
      {lead && (
        <p className={styles.note}>
          <Prose>{lead}</Prose>
        </p>
      )}
      {children}
    </section>
  );
}

export function Columns({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.columns}>{children}</div>;
}

export function Points({ of, isOrdered }: { of: readonly string[]; isOrdered?: boolean }): ReactElement {
  const List = isOrdered ? 'ol' : 'ul';
  return (
    <List className={styles.points}>
      {of.map((point) => (
        <li key={point}>
          <Prose>{point}</Prose>
        </li>
      ))}
    </List>
  );
}
