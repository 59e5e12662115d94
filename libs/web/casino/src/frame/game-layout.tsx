import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import styles from './game-layout.module.css';
import { useSignInFirst } from './use-sign-in-first';

interface GameLayoutProps {
  controls: ReactNode;
  /** The main button. On a phone it comes before the controls, next to the board. */
  action: ReactNode;
  onSubmit?: () => unknown;
  /** On a phone, keeps the controls and the action in view while a tall board scrolls. */
  dock?: boolean;
  /** Under the whole game. */
  below?: ReactNode;
  /** For a backdrop of the game's own. */
  boardClassName?: string;
  children: ReactNode;
}

/** A board, dark in both themes, and its controls. It is one form, so Enter in any field plays. */
export function GameLayout({
  controls,
  action,
  onSubmit,
  dock,
  below,
  boardClassName,
  children,
}: GameLayoutProps): ReactElement {
  const signInFirst = useSignInFirst();
  return (
    <>
      <form
        className={styles.game}
        data-game
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (signInFirst()) void onSubmit?.();
        }}
      >
        <div className={clsx(styles.board, boardClassName)}>{children}</div>
        <div className={clsx(styles.panel, dock && styles.dock)}>
          <div className={styles.controls}>{controls}</div>
          <div className={styles.action}>{action}</div>
        </div>
      </form>
      {below}
    </>
  );
}
