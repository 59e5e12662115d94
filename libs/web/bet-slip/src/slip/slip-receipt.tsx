import { useMsUntil } from '@pavilion/app-kit';
import { Notice, Progress } from '@pavilion/ui-kit';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTexts } from '../use-texts';
import styles from './slip.module.css';

const STEP_MS = 100;

/** Counts through the bet delay. Only the server ends it, so at zero it waits. */
export function DelayCountdown({ startedAt, delayMs }: { startedAt: number; delayMs: number }): ReactNode {
  const t = useTexts();
  const leftMs = useMsUntil(startedAt + delayMs, STEP_MS);

  return (
    <Progress
      label={t('delay.title')}
      max={delayMs}
      value={delayMs - leftMs}
      valueText={t('delay.seconds', { seconds: Math.ceil(leftMs / 1000) })}
    />
  );
}

interface SlipReceiptProps {
  tone: 'info' | 'positive' | 'warning';
  title: string;
  details?: ReactNode;
  /** Given while the bet is in its delay. */
  delay?: { startedAt: number; delayMs: number };
  /** False for a one-click bet, whose player is still among the prices. */
  takesFocus?: boolean;
  children?: ReactNode;
}

/** What became of a bet, with the countdown of its delay. */
export function SlipReceipt(props: SlipReceiptProps): ReactNode {
  const { tone, title, details, delay, takesFocus = true, children } = props;
  const t = useTexts();

  // Moving the focus here has the result read out. A button below, too, takes the focus with it when it goes.
  const result = useRef<HTMLDivElement>(null);
  const [isFirstToFocus] = useState(takesFocus);
  useEffect(() => {
    if (isFirstToFocus) result.current?.focus({ preventScroll: true });
  }, [isFirstToFocus]);
  useEffect(() => {
    if (document.activeElement === document.body) result.current?.focus({ preventScroll: true });
  }, [title]);

  return (
    <div className={styles.receipt}>
      <div ref={result} tabIndex={-1}>
        <Notice tone={tone} title={title}>
          {delay && <p>{t('delay.reason')}</p>}
          {details}
        </Notice>
      </div>
      {delay && delay.delayMs > 0 && <DelayCountdown {...delay} />}
      {children}
    </div>
  );
}
