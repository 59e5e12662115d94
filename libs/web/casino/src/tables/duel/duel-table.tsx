import { dealingOrder, duelCardAtMs, type DuelDeal } from '@pavilion/fairness';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { GameLayout, Outcome } from '../../frame';
import { ChipRack } from '../felt/chip-rack';
import { ChipTools } from '../felt/chip-tools';
import { useSampled } from '../felt/motion';
import { useFelt } from '../felt/use-felt';
import { Spot } from '../live/spot';
import { PlaceButton, TableStatus } from '../live/table-status';
import { useLiveTable } from '../live/use-live-table';
import { RecentResults } from '../shared/recent-results';
import type { SharedProps } from '../shared/shared-gate';
import { serverNow } from '../shared/use-shared-game';
import { dealName, type DuelLook, placeOf } from './duel-look';
import styles from './duel.module.css';
import { Hands } from './hands';
import { Roads } from './roads';

interface DuelTableProps extends SharedProps<DuelDeal> {
  look: DuelLook;
  Mark(props: { result: DuelDeal }): ReactElement;
}

export function DuelTable({ look, Mark, ...props }: DuelTableProps): ReactElement {
  const { gameId, state, round, clock } = props;
  const { t } = useTranslation('casino');
  const { duel, texts } = look;
  const table = useLiveTable(props);
  const deal = round.result;
  const isOver = round.phase === 'over';
  const nameOf = (result: DuelDeal): string => dealName(t, look, result);
  const turned = useSampled(round.phase === 'running', () => {
    const elapsedMs = isOver ? Infinity : serverNow(clock) - round.closesAt;
    return deal ? dealingOrder(deal).filter((_, index) => duelCardAtMs(duel, index) <= elapsedMs).length : 0;
  });

  return (
    <GameLayout
      dock
      boardClassName={clsx(useFelt(), look.className)}
      onSubmit={table.place}
      controls={<ChipRack stack={table.stack} total={table.total} />}
      action={
        <ChipTools stack={table.stack} last={table.last} isLocked={table.isLocked}>
          <PlaceButton {...props} table={table} />
        </ChipTools>
      }
    >
      <TableStatus {...props} result={isOver && deal ? nameOf(deal) : ''} />
      <Hands key={round.number} look={look} deal={deal} turned={turned} />
      <Outcome round={table.betting.bet} />
      <div className={styles.spots}>
        {Object.entries(duel.pays).map(([spot, pays]) => (
          <Spot
            key={spot}
            table={table}
            spot={spot}
            name={t(`${texts}.side.${spot}`)}
            pays={pays[spot] ?? 0}
            staked={state.totals[spot] ?? 0}
            hasWon={isOver && deal?.winner === spot}
            className={styles[placeOf(duel, spot)]}
          />
        ))}
      </div>
      <Roads look={look} winners={state.recent.map(({ result }) => result.winner).reverse()} />
      <RecentResults gameId={gameId} recent={state.recent} Mark={Mark} nameOf={nameOf} />
    </GameLayout>
  );
}
