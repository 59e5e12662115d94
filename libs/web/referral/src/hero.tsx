import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './hero.module.css';

interface HeroProps {
  eyebrow: string;
  title: string;
  lead: string;
  art: ReactNode;
  isTall?: boolean;
  /** Buttons. */
  children?: ReactNode;
}

export function Hero({ eyebrow, title, lead, art, isTall, children }: HeroProps): ReactNode {
  return (
    <section className={clsx(styles.hero, isTall && styles.tall)}>
      <div className={styles.words}>
        <p className={styles.eyebrow}>{eyebrow}</p>
        <h1>{title}</h1>
        <p className={styles.lead}>{lead}</p>
        {children && <div className={styles.actions}>{children}</div>}
      </div>
      {art}
    </section>
  );
}
