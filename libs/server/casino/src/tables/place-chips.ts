import { type CasinoRound, MAX_PLACINGS_A_ROUND } from '@pavilion/contract/casino';
import {
  chipsFromWire,
  chipsToWire,
  stackChips,
  type TableView,
  totalOfChips,
  type WireChips,
} from '@pavilion/fairness';
import { AppError } from '@pavilion/runtime';
import type { CasinoContext } from '../context';
import { limitsOf } from '../game';
import { isGameEnabled } from '../lobby/settings';
import { checkLimits } from '../rounds/stakes';
import { TABLE_GAMES } from './games';
import { LIVE_TABLES } from './live-tables';
import { readChips } from './read-chips';
import { type Caller, whileBetting } from './shared/betting';

interface Placing {
  readonly gameId: keyof typeof LIVE_TABLES;
  readonly number: number;
  readonly chips: WireChips;
}

/** A player has one bet in a round, to which later chips are added. So limits and hedges count them all together. */
export function placeChips(context: CasinoContext, caller: Caller, placing: Placing): Promise<CasinoRound> {
  const { gameId, number } = placing;
  const { brand, player } = caller;
  const table = LIVE_TABLES[gameId];
  const added = readChips(placing.chips, table.spots);

  return whileBetting(
    context,
    caller,
    { game: table, number },
    async ({ tx, wallets, bet, sharedKey }, shared) => {
      const chips = stackChips([
        ...chipsFromWire((bet?.view as TableView | undefined)?.chips ?? {}),
        ...added,
      ]);
      const view: TableView = { ...shared, chips: chipsToWire(chips) };
      const [stake, topPayout] = [totalOfChips(chips), table.risk(chips).bestPayout];
      if (!bet)
        return context.rounds.open(tx, wallets, {
          brand,
          playerId: player.playerId,
          gameId,
          stake,
          topPayout,
          view,
          sharedKey,
        });

      if (bet.step + 1 >= MAX_PLACINGS_A_ROUND)
        throw new AppError('TABLE_TOO_MANY_PLACINGS', { max: MAX_PLACINGS_A_ROUND });
      const game = TABLE_GAMES.find(({ id }) => id === gameId);
      if (!game || !(await isGameEnabled(tx.db, brand.id, gameId))) throw new AppError('GAME_DISABLED');
      checkLimits(limitsOf(game, brand), stake, topPayout);
      return context.rounds.advance(tx, wallets, bet, { view, addedStake: totalOfChips(added) });
    },
  );
}
