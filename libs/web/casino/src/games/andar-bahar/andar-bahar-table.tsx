import { useFormat } from '@pavilion/app-kit';
import {
  ANDAR_BAHAR_PAYS,
  ANDAR_BAHAR_SIDES,
  andarBaharCardAtMs,
  type AndarBaharDeal,
  stackChips,
} from '@pavilion/fairness';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { GameLayout, Outcome } from '../../frame';
import { Chip } from '../../tables/felt/chip';
import { ChipRack } from '../../tables/felt/chip-rack';
import { ChipTools } from '../../tables/felt/chip-tools';
import { useSampled } from '../../tables/felt/motion';
import { useFelt } from '../../tables/felt/use-felt';
import { PlaceButton, TableStatus } from '../../tables/live/table-status';
import { useLiveTable } from '../../tables/live/use-live-table';
import { RecentResults } from '../../tables/shared/recent-results';
import type { SharedProps } from '../../tables/shared/shared-gate';
import { serverNow } from '../../tables/shared/use-shared-game';
import styles from './andar-bahar.module.css';
import { DealBoard, DealMark, useDealName } from './deal-board';

export function AndarBaharTable(props: SharedProps<AndarBaharDeal>): ReactElement {
  const { gameId, state, round, clock } = props;
  const { t } = useTranslation('casino');
  const format = useFormat();
  const table = useLiveTable(props);
  const dealName = useDealName();
  const deal = round.result;
  const isOver = round.phase === 'over';
  const dealt = useSampled(round.phase === 'running', () => {
    const elapsedMs = isOver ? Infinity : serverNow(clock) - round.closesAt;
    return deal?.cards.filter((_, index) => andarBaharCardAtMs(index) <= elapsedMs).length ?? 0;
  });
  const chips = stackChips([...table.placed, ...table.unplaced]);

  return (
    <GameLayout
      dock
      boardClassName={useFelt()}
      onSubmit={table.place}
      controls={<ChipRack stack={table.stack} total={table.total} />}
      action={
        <ChipTools stack={table.stack} last={table.last} isLocked={table.isLocked}>
          <PlaceButton {...props} table={table} />
        </ChipTools>
      }
    >
      <div className={styles.past}>
        <RecentResults gameId={gameId} recent={state.recent} Mark={DealMark} nameOf={dealName} />
      </div>
      <TableStatus {...props} result={isOver && deal ? dealName(deal) : ''} />
      <DealBoard deal={deal} dealt={dealt} />
      <Outcome round={table.betting.bet} />
      <div className={styles.spots}>
        {ANDAR_BAHAR_SIDES.map((side) => {
          const [spot, stake] = [t(`andarBahar.side.${side}`), chips.get(side)];
          return (
            <button
              key={side}
              type="button"
              data-side={side}
              className={clsx(styles.spot, isOver && deal?.winner === side && styles.won)}
              aria-disabled={table.isLocked}
              onClick={() => table.isLocked || table.stack.lay(side)}
            >
              <b>{spot}</b>{' '}
              <span>{t('tables.toOne', { odds: format.number((ANDAR_BAHAR_PAYS[side] - 100) / 100) })}</span>{' '}
              <small>{t('andarBahar.all', { staked: format.money(state.totals[side] ?? 0) })}</small>
              {stake && (
                <>
                  <span className="visually-hidden">
                    {t('tables.chips.on', { spot: '', stake: format.money(stake) })}
                  </span>
                  <Chip
                    key={stake}
                    value={stake}
                    className={clsx(styles.chip, table.unplaced.has(side) && styles.unplaced)}
                  />
                </>
              )}
            </button>
          );
        })}
      </div>
    </GameLayout>
  );
}
