import type { TableView } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { Outcome } from '../../frame';
import { PlaceButton, TableStatus } from '../../tables/live/table-status';
import { useLiveTable } from '../../tables/live/use-live-table';
import { RecentResults } from '../../tables/shared/recent-results';
import { ChainRules } from '../../tables/shared/round-proof';
import { SharedGate, type SharedProps } from '../../tables/shared/shared-gate';
import type { GameModule } from '../game-module';
import { game as roulette } from '../roulette/module';
import { Pocket } from '../roulette/pocket';
import { ROULETTE_RULES } from '../roulette/roulette-rules';
import { RouletteTable } from '../roulette/roulette-table';
import { usePocketName } from '../roulette/use-spot-name';
import { Wheel } from '../roulette/wheel';

function LiveRoulette(props: SharedProps<number>): ReactElement {
  const { gameId, state, round, clock } = props;
  const table = useLiveTable(props);
  const pocketName = usePocketName();
  const { phase, result, closesAt, endsAt } = round;
  const winner = phase === 'over' ? result : null;
  const spin =
    phase === 'running' && result !== null && endsAt !== null
      ? { pocket: result, startedAt: closesAt - clock.offset, durationMs: endsAt - closesAt }
      : null;
  return (
    <RouletteTable
      stack={table.stack}
      chips={table.placed}
      unplaced={table.unplaced}
      crowd={state.totals}
      total={table.total}
      last={table.last}
      winner={winner}
      isLocked={table.isLocked}
      wheel={<Wheel resting={state.recent[0]?.result ?? null} spin={spin} />}
      isWheelUp={phase !== 'betting'}
      top={<RecentResults gameId={gameId} recent={state.recent} Mark={Pocket} nameOf={pocketName} />}
      aside={<TableStatus {...props} result={winner === null ? '' : pocketName(winner)} />}
      outcome={<Outcome round={table.betting.bet} />}
      button={<PlaceButton {...props} table={table} />}
      onSubmit={table.place}
    />
  );
}

export const game: GameModule<TableView<number>> = {
  ...roulette,
  Game: () => <SharedGate Table={LiveRoulette} />,
  Rules: () => <ChainRules texts={['tables.shared.rules.timed', ...ROULETTE_RULES]} />,
  Summary: ({ round: { view } }) => view.result !== undefined && <Pocket result={view.result} />,
  check: ({ view }) => ({ matches: (result) => result === view.result }),
};
