import { SHARED_LISTED_BETS, SHARED_RECENT_RESULTS, type SharedState } from '@pavilion/contract/casino';
import { chipsFromWire, chipsToWire, type JetView, stackChips, type TableView } from '@pavilion/fairness';
import { amountToNumber, sum } from '@pavilion/money';
import type { CasinoContext } from '../context';
import type { SharedGame } from '../games/own-games';
import { findRounds, type Round } from '../rounds/round-row';
import { isLost, readRounds, sharedKeyOf, toSharedRound } from './round-rows';

const viewOf = (bet: Round): Partial<TableView & JetView> => bet.view as object;

function crowdOf(bets: Round[]): Pick<SharedState, 'players' | 'staked' | 'totals' | 'bets'> {
  return {
    players: bets.length,
    staked: amountToNumber(sum(bets.map(({ stake }) => stake))),
    totals: chipsToWire(stackChips(bets.flatMap((bet) => [...chipsFromWire(viewOf(bet).chips ?? {})]))),
    bets: bets
      .sort((a, b) => Number(b.stake - a.stake || a.id - b.id))
      .slice(0, SHARED_LISTED_BETS)
      .map((bet) => ({
        roundId: Number(bet.id),
        player: viewOf(bet).player ?? '',
        stake: amountToNumber(bet.stake),
        payout: amountToNumber(bet.payout),
        cashedAt: viewOf(bet).cashedAt ?? null,
      })),
  };
}

/** What anybody may know of the game now, for each pool. */
export async function readPublicState(
  { platform: { database, clock, vault } }: CasinoContext,
  game: SharedGame,
): Promise<(pool: string) => SharedState> {
  const { listedResults = SHARED_RECENT_RESULTS } = game;
  const latest = await readRounds({ db: database.db, vault, game }, { count: listedResults + 1 });
  const round = latest[0] && !isLost(latest[0]) ? latest[0] : undefined;
  const bets = round ? await findRounds(database.db, { sharedKey: sharedKeyOf(round) }) : [];
  const recent = latest
    .filter((each) => each.phase === 'over' && !isLost(each))
    .slice(0, listedResults)
    .map(({ number, result }) => ({ number, result }));
  return (pool) => ({
    now: clock.now(),
    round: round ? toSharedRound(round, game.inPlay !== undefined) : null,
    recent,
    ...crowdOf(bets.filter((bet) => viewOf(bet).pool === pool)),
  });
}
