import { randomUUID } from 'node:crypto';
import type { MatchLimits } from '@pavilion/contract/betting';
import { bettingRoutes } from '@pavilion/contract/betting/schemas';
import type { Match } from '@pavilion/contract/matches';
import { type Db, saveIfUnchanged } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { BettingContext } from '../context';
import type { MarketSteer } from '../exchange/commands';
import type { Exchange } from '../exchange/exchange';
import { addMarkets } from '../markets/add-markets';
import { STAFF_KEY_PREFIX } from '../markets/market-row';
import { readMarkets, undecidedOf } from '../markets/market-store';
import { matchesById } from '../markets/match-queries';
import { announceListChange, insertMatch } from '../markets/match-writes';
import { tablesOf } from '../tables';
import { STAFF_POOL } from './books';
import { MATCH_COLUMNS } from './match-columns';
import { listMatches, staffMatchOf } from './match-views';
import { checkLimits, toListing } from './read-input';

export function registerStaffMatchRoutes(api: Api, context: BettingContext, exchange: Exchange): void {
  const { database, clock } = context.platform;
  const matches = tablesOf(database.db).updateTable('matches');

  async function findMatch(gameId: number): Promise<Match> {
    const [match] = await matchesById(database.db, STAFF_POOL, clock.now(), [gameId]);
    if (!match) throw new AppError('MATCH_NOT_FOUND');
    return match;
  }

  async function findUnfinished(gameId: number): Promise<Match> {
    const match = await findMatch(gameId);
    if (match.phase === 'finished') throw new AppError('MARKET_CLOSED');
    return match;
  }

  async function steerAll(
    gameId: number,
    { inPlay, status }: Pick<MarketSteer, 'status'> & { inPlay?: true },
  ): Promise<void> {
    const undecided = await readMarkets(database.db, undecidedOf([gameId]));
    const markets = undecided.map(({ id }) => ({ marketId: id, status }));
    await exchange.submit({ kind: 'steer', gameId, lease: null, inPlay, markets });
  }

  api.list(bettingRoutes.staffMatches, MATCH_COLUMNS, ({ query, period }) =>
    listMatches(database.db, query, period),
  );

  api.route(bettingRoutes.staffMatch, ({ params }) => staffMatchOf(context, params.id));

  api.route(bettingRoutes.createMatch, async ({ body }) => {
    const listing = {
      ...body,
      key: null,
      source: 'staff' as const,
      credit: null,
      competition: body.competition ?? null,
      startsAt: new Date(body.startsAt),
      markets: body.markets.map((market, index) => toListing(market, String(index), body.sportId)),
    };
    return findMatch(await database.transaction((tx) => insertMatch(context, tx, listing)));
  });

  api.route(bettingRoutes.addMarket, async ({ params: { id }, body }) => {
    const listing = toListing(body, STAFF_KEY_PREFIX + randomUUID(), (await findUnfinished(id)).sportId);
    const [marketId] = await database.transaction((tx) => addMarkets(context, tx, id, [listing], 'staff'));
    const market = (await findMatch(id)).markets.find((each) => each.marketId === marketId);
    if (!market) throw new AppError('MARKET_CLOSED');
    return market;
  });

  api.route(bettingRoutes.startMatch, async ({ params: { id } }) => {
    await findUnfinished(id);
    await steerAll(id, { inPlay: true });
    // Again, for a market that was added while the first was on its way.
    await steerAll(id, { inPlay: true });
    return findMatch(id);
  });

  api.route(bettingRoutes.setMatchStatus, async ({ params: { id }, body: { status } }) => {
    await findUnfinished(id);
    await matches
      .set({ is_held: status === 'suspended' })
      .where('id', '=', id)
      .execute();
    await steerAll(id, { status });
    return findMatch(id);
  });

  api.route(bettingRoutes.setMatchLimits, async ({ params: { id }, body: { seen, ...limits } }) => {
    checkLimits(limits);
    const { source } = await findUnfinished(id);
    const read = (db: Db): Promise<{ limits: MatchLimits }> =>
      tablesOf(db).selectFrom('matches').select('limits').where('id', '=', id).executeTakeFirstOrThrow();
    await saveIfUnchanged(database, { name: `match limits ${id}`, seen, read }, (db) =>
      tablesOf(db).updateTable('matches').set({ limits }).where('id', '=', id).execute(),
    );
    await steerAll(id, {});
    announceListChange(context, source);
    return limits;
  });
}
