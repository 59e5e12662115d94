import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './masthead.module.css';

interface MastheadProps {
  icon: LucideIcon;
  title: ReactNode;
  lead: ReactNode;
}

/** A page's heading and opening line, on the brand's colours. */
export function Masthead({ icon: Icon, title, lead }: MastheadProps): ReactNode {
  return (
    <div className={styles.masthead}>
      <h1>{title}</h1>
      <p>{lead}</p>
      <span className={styles.emblem} aria-hidden>
        <Icon strokeWidth={1.25} />
      </span>
    </div>
  );
}
