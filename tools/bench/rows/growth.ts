import { type Call, dataOf, jsonCall, openMarket, type OpenMarket } from '@pavilion/stack';
import { alternate, type Figure, type Reach, type Row } from '../row';
import { median } from '../statistics';
import { betOn, install, type Installation } from './growth/installation';
import { checkAnswers, pagesOf } from './growth/pages';

const POSTINGS = { baseline: 100_000, ours: 1_000_000 };
const REACH: Reach = { of: 'times', atMost: 1.3 };
const ROUNDS = 7;
const TURNS_PER_ROUND = 20;

/** One installation during a round, with a new market for the round's bets. */
interface Side extends Installation {
  readonly market: OpenMarket;
  readonly work: Record<string, () => Call[]>;
}

async function beginRound(installation: Installation): Promise<Side> {
  const { port, staff, player, limited } = installation;
  const market = await openMarket(port, staff);
  const work: Side['work'] = {
    'A bet that rests, no limits': () => [betOn(market, 'lay', player)],
    'A bet that matches, six limits': () => [betOn(market, 'back', limited)],
  };
  for (const [what, calls] of Object.entries(await pagesOf(installation))) work[what] = () => calls;
  return { ...installation, market, work };
}

/** Settles the round's market, so that open bets do not pile up and each round has new results to take in. */
async function endRound({ port, staff, market }: Side, round: number): Promise<void> {
  const winners = [market.selectionIds[round % 2]];
  await dataOf(port, jsonCall(`/admin/markets/${market.marketId}/settle`, { winners }, staff));
}

async function timeMs({ port, work }: Side, what: string): Promise<number> {
  const calls = work[what]?.() ?? [];
  const startedAt = performance.now();
  for (const call of calls) await dataOf(port, call);
  return performance.now() - startedAt;
}

export const measure: Row = async (run) => {
  const { rounds = ROUNDS, progress } = run;
  const [small, large] = [await install(POSTINGS.baseline, run), await install(POSTINGS.ours, run)];
  const samples = new Map<string, Record<'ours' | 'baseline', number[]>>();

  for (let round = 0; round <= rounds; round++) {
    progress(round === 0 ? 'warming up' : `round ${round} of ${rounds}`);
    const [baseline, ours] = [await beginRound(small), await beginRound(large)];
    for (const what of Object.keys(ours.work)) {
      const times = await alternate(TURNS_PER_ROUND, {
        ours: () => timeMs(ours, what),
        baseline: () => timeMs(baseline, what),
      });
      if (round === 0) samples.set(what, { ours: [], baseline: [] });
      else
        for (const side of ['ours', 'baseline'] as const) samples.get(what)?.[side].push(median(times[side]));
    }
    for (const side of [baseline, ours]) await endRound(side, round);
  }

  for (const installation of [small, large]) await checkAnswers(installation);
  return [...samples].map(([what, sides]): Figure => ({ what, unit: 'ms', ...sides, reach: REACH }));
};
