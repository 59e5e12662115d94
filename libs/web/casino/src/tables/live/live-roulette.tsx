import type { TableView } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Outcome } from '../../frame';
import type { GameModule } from '../../game-entry';
import { Pocket } from '../roulette/pocket';
import { RoulettePaytable, RouletteRules } from '../roulette/roulette-rules';
import { RouletteTable } from '../roulette/roulette-table';
import { usePocketName } from '../roulette/use-spot-name';
import { Wheel } from '../roulette/wheel';
import { RecentResults } from '../shared/recent-results';
import { ChainRules } from '../shared/round-proof';
import { SharedGate, type SharedProps } from '../shared/shared-gate';
import { PlaceButton, TableStatus } from './table-status';
import { useLiveTable } from './use-live-table';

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

function Rules(): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <>
      <p>{t('tables.shared.rules.timed')}</p>
      <RouletteRules />
      <ChainRules />
    </>
  );
}

export const liveRoulette: GameModule<TableView<number>> = {
  Game: () => <SharedGate Table={LiveRoulette} />,
  Rules,
  Paytable: RoulettePaytable,
  Summary: ({ round: { view } }) => view.result !== undefined && <Pocket result={view.result} />,
  check: ({ view }) => ({ verifier: 'live-roulette', matches: (result) => result === view.result }),
};
