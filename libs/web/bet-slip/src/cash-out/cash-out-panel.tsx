import type { ServerText } from '@pavilion/app-kit';
import { Checkbox, CommitButton } from '@pavilion/ui-kit';
import { type ReactNode, useId, useState } from 'react';
import { RefusalText } from '../slip/slip-message';
import { DelayCountdown } from '../slip/slip-receipt';
import { useTexts } from '../use-texts';
import styles from './cash-out.module.css';

const STEP_PERCENT = 5;

export interface CashOutProgress {
  isBusy: boolean;
  /** No answer came. The button then asks again. */
  isUnknown: boolean;
  /** When the bet delay began, while it lasts. */
  waitingSince: number | null;
  refusal: ServerText | null;
}

interface CashOutPanelProps {
  percent: number;
  onPercentChange(percent: number): void;
  /** What that share gives, as text. Null while there is no quote. */
  figure: string | null;
  /** The least that the player may choose to accept, as text. Without it there is no such choice. */
  floor?: string;
  /** Why there is no quote. */
  hindrance?: ReactNode;
  /** Small print, shown while there is nothing else to say. */
  note: ReactNode;
  progress: CashOutProgress;
  delayMs: number;
  /** Also called with no quote, to ask again after an unknown outcome. */
  onConfirm(acceptsLess: boolean): void;
  /** What the player would be left with: a `dl`. */
  children: ReactNode;
}

/** Chooses a share and confirms it. Each product quotes and sends for itself. */
export function CashOutPanel(props: CashOutPanelProps): ReactNode {
  const { percent, onPercentChange, figure, floor, hindrance, note, delayMs, onConfirm, children } = props;
  const { isBusy, isUnknown, waitingSince, refusal } = props.progress;
  const t = useTexts();
  const id = useId();
  const [acceptsLess, setAcceptsLess] = useState(false);
  const share = t('cashOut.percent', { percent });

  function message(): ReactNode {
    if (isUnknown) return t('cashOut.unconfirmed');
    if (isBusy) return null;
    return refusal ? <RefusalText refusal={refusal} /> : hindrance;
  }

  function label(): string {
    if (isUnknown) return t('list.retry');
    return percent < 100 || !figure ? t('cashOut.part', { share }) : t('cashOut.whole', { profit: figure });
  }

  return (
    <form
      className={styles.panel}
      aria-label={t('cashOut.title')}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy && (figure || isUnknown)) onConfirm(acceptsLess);
      }}
    >
      <div className={styles.share}>
        <label htmlFor={id}>{t('cashOut.share')}</label>
        <b aria-hidden>{share}</b>
        <input
          id={id}
          type="range"
          min={STEP_PERCENT}
          max={100}
          step={STEP_PERCENT}
          value={percent}
          aria-valuetext={share}
          disabled={isBusy || isUnknown}
          onChange={(event) => onPercentChange(Number(event.target.value))}
        />
      </div>
      {children}
      {floor && (
        <Checkbox
          className={styles.floor}
          label={t('cashOut.floor', { profit: floor })}
          checked={acceptsLess}
          disabled={isBusy || isUnknown}
          onChange={(event) => setAcceptsLess(event.target.checked)}
        />
      )}
      <div className={styles.message}>
        <p id={`${id}-message`} role="status">
          {message()}
        </p>
        {waitingSince !== null && delayMs > 0 ? (
          <DelayCountdown startedAt={waitingSince} delayMs={delayMs} />
        ) : (
          <small>{note}</small>
        )}
      </div>
      <CommitButton
        meaning={`${isUnknown} ${figure === null}`}
        type="submit"
        className={styles.confirm}
        size="lg"
        busy={isBusy}
        {...(!figure && !isUnknown && { 'aria-disabled': true, 'aria-describedby': `${id}-message` })}
      >
        {label()}
      </CommitButton>
    </form>
  );
}
