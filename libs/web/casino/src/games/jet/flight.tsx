import { multiplierAt } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMultiple, useReducedMotion } from '../../frame';
import { Countdown } from '../../tables/shared/countdown';
import type { SharedProps } from '../../tables/shared/shared-gate';
import styles from './jet.module.css';
import { Sky } from './sky';
import { useFlightTime } from './use-flight-time';

/** With reduced motion the picture stands at this moment of a flight, and only the figure changes. */
const STILL_PICTURE_MS = 7000;

export function Flight({ round, clock }: SharedProps<number>): ReactElement {
  const { t } = useTranslation('casino');
  const { times } = useMultiple();
  const { elapsedMs, isStale } = useFlightTime(round, clock);
  const { phase, result } = round;
  const isStill = useReducedMotion() && phase === 'running';
  return (
    <Sky phase={phase} elapsedMs={isStill ? STILL_PICTURE_MS : elapsedMs} hasMarks={!isStill}>
      <p className={styles.phase} role="status">
        {isStale ? t('jet.stale') : t(`jet.phase.${phase}`)}
        {result !== null && <span className="visually-hidden"> {times(result)}</span>}
      </p>
      {phase === 'betting' ? (
        <div className={styles.boarding}>
          <Countdown round={round} clock={clock} />
        </div>
      ) : (
        <p className={styles.multiplier} data-phase={isStale ? 'stale' : phase} data-testid="multiplier">
          {times(result ?? multiplierAt(elapsedMs))}
        </p>
      )}
    </Sky>
  );
}
