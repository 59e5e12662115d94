import { useFormat } from '@pavilion/app-kit';
import { Bot } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PlayButton } from '../../frame';
import { useSampled } from '../felt/motion';
import { Countdown } from '../shared/countdown';
import type { SharedProps } from '../shared/shared-gate';
import { serverNow } from '../shared/use-shared-game';
import styles from './live.module.css';
import type { LiveTable } from './use-live-table';

type Shared = SharedProps<unknown>;

/** The phase, the time left and the crowd. `result` words the round once it is over. */
export function TableStatus({ state, round, clock, result }: Shared & { result: string }): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const crowd = { players: format.number(state.players), staked: format.money(state.staked) };
  return (
    <div className={styles.status}>
      <div className={styles.phase}>
        {round.phase === 'betting' && <Countdown round={round} clock={clock} />}
        <b role="status">{round.phase === 'over' ? result : t(`tables.shared.phase.${round.phase}`)}</b>
      </div>
      <div>
        <p>{t('tables.shared.crowd', crowd)}</p>
        <p>
          <Bot size={14} /> {t('tables.shared.automated')}
        </p>
      </div>
    </div>
  );
}

/** It repeats the countdown, which on a phone may have scrolled out of view. */
export function PlaceButton({ table, round, clock }: Shared & { table: LiveTable<unknown> }): ReactElement {
  const { t } = useTranslation('casino');
  const isOpen = round.phase === 'betting';
  const seconds = useSampled(isOpen, () =>
    Math.max(0, Math.ceil((round.closesAt - serverNow(clock)) / 1000)),
  );
  const isPlaced = table.placed.size > 0 && table.unplaced.size === 0;
  const unplacedText = isOpen ? 'tables.shared.place' : 'tables.shared.phase.running';
  return (
    <PlayButton
      play={{ ...table.betting, waitSeconds: 0 }}
      meaning={String(round.number)}
      disabled={table.unplaced.size === 0}
    >
      <span>
        {t(isPlaced ? 'tables.shared.placed' : unplacedText)}
        {isOpen && !isPlaced && (
          <span aria-hidden className={styles.seconds}>
            {' '}
            {t('tables.shared.seconds', { seconds })}
          </span>
        )}
      </span>
    </PlayButton>
  );
}
