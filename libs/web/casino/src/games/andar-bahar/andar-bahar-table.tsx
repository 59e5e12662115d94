import {
  ANDAR_BAHAR_PAYS,
  ANDAR_BAHAR_SIDES,
  andarBaharCardAtMs,
  type AndarBaharDeal,
} from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { GameLayout, Outcome } from '../../frame';
import { ChipRack } from '../../tables/felt/chip-rack';
import { ChipTools } from '../../tables/felt/chip-tools';
import { useSampled } from '../../tables/felt/motion';
import { useFelt } from '../../tables/felt/use-felt';
import { Spot } from '../../tables/live/spot';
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
  const table = useLiveTable(props);
  const dealName = useDealName();
  const deal = round.result;
  const isOver = round.phase === 'over';
  const dealt = useSampled(round.phase === 'running', () => {
    const elapsedMs = isOver ? Infinity : serverNow(clock) - round.closesAt;
    return deal?.cards.filter((_, index) => andarBaharCardAtMs(index) <= elapsedMs).length ?? 0;
  });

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
        {ANDAR_BAHAR_SIDES.map((side) => (
          <Spot
            key={side}
            table={table}
            spot={side}
            name={t(`andarBahar.side.${side}`)}
            pays={ANDAR_BAHAR_PAYS[side]}
            staked={state.totals[side] ?? 0}
            hasWon={isOver && deal?.winner === side}
            className={styles.spot}
          />
        ))}
      </div>
    </GameLayout>
  );
}
