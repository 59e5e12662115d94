import { buttonClass, type ButtonLook, CommitButton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { type Figure, Figures } from '../figures';
import { useTexts } from '../use-texts';
import styles from './slip.module.css';
import type { SlipControl } from './use-slip-control';

interface SlipSubmitProps {
  control: SlipControl;
  /** What the button says for the two actions that depend on the slip's bets. */
  labels: { place: string; accept: string };
  /** Its look while it would place a bet. */
  variant?: ButtonLook['variant'];
  /** While nothing can be placed: the ids of the messages that say why. */
  blockedBy?: string;
  totals?: readonly (Figure | false)[];
  onDone(): void;
  /** The player leaves for My Bets, to see what became of a bet that got no answer. */
  onCheckBets?: () => void;
  /** Stands beside the button. */
  children?: ReactNode;
}

/** The slip's one button, which always does the next thing. */
export function SlipSubmit(props: SlipSubmitProps): ReactNode {
  const { control, labels, variant, blockedBy, totals, onDone, onCheckBets, children } = props;
  const { action, offered, isBusy, submit } = control;
  const t = useTexts();
  const linkClass = buttonClass({ variant: 'secondary', size: 'lg' });
  const label = action === 'place' || action === 'accept' ? labels[action] : t(`submit.${action}`);

  return (
    <div className={styles.footer} data-action={action}>
      {totals && <Figures className={styles.totals} look="totals" figures={totals} />}
      {children}
      {action === 'checkBets' ? (
        <Link className={linkClass} to="/mybets" onClick={onCheckBets}>
          {label}
        </Link>
      ) : (
        // One element throughout, and never `disabled`: either would drop the keyboard's focus.
        <CommitButton
          meaning={`${label} ${offered} ${isBusy}`}
          size="lg"
          variant={action === 'done' ? 'secondary' : action === 'place' ? variant : undefined}
          busy={isBusy}
          onClick={action === 'done' ? onDone : submit}
          {...(action === 'place' && blockedBy && { 'aria-disabled': true, 'aria-describedby': blockedBy })}
        >
          {label}
        </CommitButton>
      )}
    </div>
  );
}
