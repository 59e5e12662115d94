import type { BrandDefinition } from '@pavilion/contract';
import { bettingRoutes } from '@pavilion/contract/betting/schemas';
import type { Db } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import { poolOf } from '@pavilion/push';
import { scorecardOf } from '@pavilion/scorecard';
import { findOfferedMatch } from '../markets/match-queries';
import { formOf } from './form';
import { outcomesOf } from './market-outcomes';
import { readLog } from './match-log';
import { listResults } from './result-list';

interface MatchRequest {
  readonly brand: BrandDefinition;
  readonly params: { readonly gameId: number };
}

/** What has happened, for anyone to read. It all comes from the database, which holds nothing of what is to come. */
export function registerResultRoutes(api: Api, db: Db): void {
  const matchIn = ({ brand, params }: MatchRequest): ReturnType<typeof findOfferedMatch> =>
    findOfferedMatch(db, poolOf(brand), params.gameId);
  const idIn = async (request: MatchRequest): Promise<number> => (await matchIn(request)).id;

  api.route(bettingRoutes.scorecard, async (request) => scorecardOf(await readLog(db, await idIn(request))));

  api.route(bettingRoutes.matchLog, async (request) => readLog(db, await idIn(request), request.query.skip));

  api.route(bettingRoutes.matchForm, async (request) => formOf(db, await matchIn(request)));

  api.route(bettingRoutes.results, ({ brand, query }) => listResults(db, poolOf(brand), query));

  api.route(bettingRoutes.marketOutcomes, async (request) => ({
    markets: await outcomesOf(db, await idIn(request)),
  }));
}
