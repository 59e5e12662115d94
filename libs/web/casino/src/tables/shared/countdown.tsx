import type { SharedRound } from '@pavilion/contract/casino';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSampled } from '../felt/motion';
import styles from './shared.module.css';
import { type ServerClock, serverNow } from './use-shared-game';

const STEP_MS = 200;

/** The time left to bet, as a ring that empties. */
export function Countdown({ round, clock }: { round: SharedRound; clock: ServerClock }): ReactElement {
  const { t } = useTranslation('casino');
  const leftMs = useSampled(true, () =>
    Math.max(0, Math.ceil((round.closesAt - serverNow(clock)) / STEP_MS) * STEP_MS),
  );
  const seconds = Math.ceil(leftMs / 1000);
  return (
    <span role="timer" aria-label={t('tables.shared.seconds', { seconds })} className={styles.countdown}>
      <svg viewBox="-24 -24 48 48" aria-hidden>
        <circle r="21" />
        <circle r="21" pathLength="1" strokeDashoffset={1 - leftMs / (round.closesAt - round.openedAt)} />
      </svg>
      {seconds}
    </span>
  );
}
