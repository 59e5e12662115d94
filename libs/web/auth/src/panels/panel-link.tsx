import type { AuthModal } from '@pavilion/session';
import type { ReactNode } from 'react';
import { PANEL_PATHS } from '../flow/panel-paths';
import { useShowPanel } from '../flow/use-show-panel';
import styles from './panels.module.css';

export interface PanelLinkProps {
  to: AuthModal;
  /** A question that the link answers. */
  lead?: string;
  children: ReactNode;
}

/** Swaps the panel, and leaves the page behind it in place. */
export function PanelLink({ to, lead, children }: PanelLinkProps): ReactNode {
  const show = useShowPanel();
  return (
    <p className={styles.aside}>
      {lead}
      <a
        className={styles.link}
        href={PANEL_PATHS[to]}
        onClick={(event) => {
          event.preventDefault();
          show(to);
        }}
      >
        {children}
      </a>
    </p>
  );
}
