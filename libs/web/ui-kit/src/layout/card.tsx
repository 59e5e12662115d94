import { clsx } from 'clsx';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import styles from './card.module.css';

export interface CardProps extends Omit<ComponentProps<'section'>, 'title'> {
  title?: ReactNode;
  description?: ReactNode;
  icon?: ReactNode;
  action?: ReactNode;
  /** No padding, for rows and tables that run to the edge. */
  flush?: boolean;
}

/** A surface that groups one subject. */
export function Card(props: CardProps): ReactElement {
  const { title, description, icon, action, flush, className, children, ...rest } = props;
  return (
    <section className={clsx(styles.card, flush ? styles.flush : styles.padded, className)} {...rest}>
      {title && (
        <div className={styles.header}>
          {icon && (
            <span className={styles.icon} aria-hidden>
              {icon}
            </span>
          )}
          <div className={styles.titles}>
            <h2 className={styles.title}>{title}</h2>
            {description && <p className={styles.description}>{description}</p>}
          </div>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}
