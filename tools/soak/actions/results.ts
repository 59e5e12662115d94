import { type Chance, jsonCall } from '@pavilion/stack';
import type { Market, Result } from '../model';
import { openMarket, type World } from '../world';
import type { Action } from './action';

const OUTCOMES: Record<Market['kind'], Result[]> = {
  match_odds: ['won', 'won', 'lost', 'lost', 'void'],
  fancy: [30, 44, 45, 46, 47, 60, 'void'],
};

async function giveResult(world: World, chance: Chance, market: Market, route: string): Promise<void> {
  const result = chance.pick(OUTCOMES[market.kind].filter((each) => each !== market.results.at(-1)));
  market.results.push(result);
  const winners = [market.selectionIds[result === 'won' ? 0 : 1]];
  const outcome =
    typeof result === 'number' ? { runs: result } : result === 'void' ? { void: true } : { winners };
  const { status, text } = await world.caller.untilAnswered(
    jsonCall(`/admin/markets/${market.marketId}/${route}`, { ...outcome, reason: 'As scored' }, world.staff),
    // A resettlement that was cut off could still be on its way when the next one is made.
    route === 'settle',
  );
  if (status !== 200) world.problems.push(`To ${route} market ${market.marketId} answered ${text}`);
}

/** The market stays among the open ones until it is settled, so that bets race its settlement. */
export const settle: Action = async (world, { chance }) => {
  const market = chance.pick(world.markets);
  if (market.results.length > 0) return 0;
  await giveResult(world, chance, market, 'settle');
  world.markets[world.markets.indexOf(market)] = await openMarket(world, chance, market);
  world.settled.push(market);
  return 1;
};

export const resettle: Action = async (world, { chance }) => {
  const [market] =
    world.settled.length > 0 ? world.settled.splice(chance.below(world.settled.length), 1) : [];
  if (!market) return 0;
  await giveResult(world, chance, market, 'resettle');
  world.settled.push(market);
  return 1;
};
