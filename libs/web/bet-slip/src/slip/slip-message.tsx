import { type ServerText, useErrorText, useHasRoute } from '@pavilion/app-kit';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from '../use-texts';
import type { Placing } from './placing';
import styles from './slip.module.css';

/** Why a bet cannot be sent now. A `hint` asks for what is missing, and a `wait` is the market's doing. */
export interface Hindrance {
  tone: 'hint' | 'wait' | 'fault';
  text: ReactNode;
}

interface SlipMessageProps {
  id: string;
  placing: Placing;
  blocked: Hindrance | null;
  /** Shown when there is nothing else to say. */
  hint?: ReactNode;
  className?: string;
}

/** Why the server said no, with a link to the page that lifts a guard's refusal. */
export function RefusalText({ refusal }: { refusal: ServerText }): ReactNode {
  const t = useTexts();
  const errorText = useErrorText();
  const unlockAt = String(refusal.params?.unlockAt);
  const hasPage = useHasRoute(unlockAt.replace(/[?#].*/, ''));
  return (
    <>
      {errorText(refusal)} {hasPage && <Link to={unlockAt}>{t('placing.unlock')}</Link>}
    </>
  );
}

/** The one line that says why a bet is blocked, refused or late. Its room is kept, so the button never moves. */
export function SlipMessage({ id, placing, blocked, hint, className }: SlipMessageProps): ReactNode {
  const t = useTexts();

  function message(): Hindrance {
    if (placing.step === 'slow' || placing.step === 'unknown')
      return { tone: 'wait', text: t(`placing.${placing.step}`) };
    if (blocked) return blocked;
    if (placing.step === 'refused') return { tone: 'fault', text: <RefusalText refusal={placing.error} /> };
    return { tone: 'hint', text: hint };
  }

  const { tone, text } = message();
  return (
    <p id={id} className={clsx(styles.message, className)} data-tone={tone} role="status">
      <span>
        {placing.step === 'refused' && `${t('placing.refused')} `}
        {text}
      </span>
    </p>
  );
}
