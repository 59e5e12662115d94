import { PREVIEW_BRAND_ID } from '@pavilion/contract';
import { MAX_LISTED_LIABILITIES } from '@pavilion/contract/betting';
import {
  eventKeyOf,
  type SportsbookBet,
  type SportsbookLegNames,
  type SportsbookLiability,
} from '@pavilion/contract/sportsbook';
import { sportsbookStaffRoutes } from '@pavilion/contract/sportsbook/schemas';
import { anyOf } from '@pavilion/database';
import { type Api, type CsvColumns, requireBrand, visibleBrands } from '@pavilion/http';
import { walletsOf } from '@pavilion/ledger';
import { type Amount, amountToNumber, sum } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { type NotNull, sql } from 'kysely';
import { pageOfBets } from './bets/bet-store';
import type { Context } from './context';
import type { Claim } from './scores/claims';
import { worstScore } from './scores/liability';
import { LIABILITY, LIVE_STAKE, tablesOf } from './tables';

interface Risk<Money> {
  currency: string;
  moneyMode: string;
  bets: number;
  staked: Money;
  liability: Money;
}

const RISK = [
  sql<string>`split_part(pool, '/', 1)`.as('currency'),
  sql<string>`split_part(pool, '/', 2)`.as('moneyMode'),
  sql<number>`count(*)::int`.as('bets'),
  sql<Amount>`sum(${LIVE_STAKE})::bigint`.as('staked'),
  LIABILITY.as('liability'),
] as const;

const inUnits = (risk: Risk<Amount>): Risk<number> => ({
  ...risk,
  staked: amountToNumber(risk.staked),
  liability: amountToNumber(risk.liability),
});

const COLUMNS: CsvColumns<SportsbookBet> = {
  Id: 'id',
  Placed: { at: 'placedAt' },
  Selections: ({ legs }) =>
    legs
      .map(({ event, market, selection, odds }) => `${event}, ${market.name}: ${selection.name} at ${odds}`)
      .join(' | '),
  System: 'system',
  Status: 'status',
  Odds: 'odds',
  Stake: 'stake',
  Returns: 'returns',
  'Cashed out for': ({ cashedOut }) => cashedOut?.amount,
  Settled: { at: 'settledAt' },
};

type ScoreRisk = Risk<Amount> & { group: string; event: string; claims: Claim[] };

/** For each soccer match and pool, the final score that would cost most. */
function worstScores(risks: readonly ScoreRisk[]): SportsbookLiability['scores'] {
  const matches = new Map<string, [ScoreRisk, ...ScoreRisk[]]>();
  for (const risk of risks) {
    const key = `${risk.currency} ${risk.moneyMode} ${risk.group}`;
    matches.set(key, [risk, ...(matches.get(key) ?? [])]);
  }
  return [...matches.values()]
    .map((backed) => {
      const [{ currency, moneyMode, event, group }] = backed;
      const { goals, liability } = worstScore(backed);
      const bets = backed.reduce((count, risk) => count + risk.bets, 0);
      const risk = inUnits({
        currency,
        moneyMode,
        bets,
        staked: sum(backed.map(({ staked }) => staked)),
        liability,
      });
      return { ...risk, eventKey: eventKeyOf(group), event, score: goals };
    })
    .sort((one, other) => other.liability - one.liability)
    .slice(0, MAX_LISTED_LIABILITIES);
}

export function registerStaffRoutes(api: Api, { platform, terms }: Context): void {
  const { db } = platform.database;

  api.list(sportsbookStaffRoutes.playerSportsbookBets, COLUMNS, async ({ staff, params, query, period }) => {
    const [wallet] = await walletsOf(db, [params.id]);
    if (!wallet) throw new AppError('NOT_FOUND');
    requireBrand(staff, wallet.brandId, params.id);
    return pageOfBets(db, params.id, query, period);
  });

  api.route(sportsbookStaffRoutes.sportsbookLiability, async ({ staff, query }) => {
    const brandIds = visibleBrands(staff, query.brandId);
    const open = tablesOf(db)
      .selectFrom('sportsbook_bets')
      .select(RISK)
      .where('settled_at', 'is', null)
      .where('brand_id', '!=', PREVIEW_BRAND_ID)
      .groupBy('pool');
    const risks = brandIds ? open.where('brand_id', '=', anyOf(brandIds)) : open;
    const totals = await risks.orderBy('pool').execute();
    const selections = await risks
      .innerJoin('sportsbook_legs', 'bet_id', 'id')
      .select(['market_key as marketKey', 'selection_id as selectionId'])
      .select(sql<SportsbookLegNames>`min(names::text)::jsonb`.as('names'))
      .where('result', 'is', null)
      .groupBy(['market_key', 'selection_id'])
      .orderBy('liability', 'desc')
      .orderBy('market_key')
      .orderBy('selection_id')
      .limit(MAX_LISTED_LIABILITIES)
      .execute();
    const onScores = await risks
      .innerJoin('sportsbook_legs', 'bet_id', 'id')
      .select(['hedge_group as group', 'claims', sql<string>`min(names->>'event')`.as('event')])
      .where('result', 'is', null)
      .where('claims', 'is not', null)
      .groupBy(['hedge_group', 'claims'])
      .$narrowType<{ claims: NotNull }>()
      .execute();
    return {
      scores: worstScores(onScores),
      limit: amountToNumber(terms.maxLiability),
      totals: totals.map(inUnits),
      selections: selections.map(({ names, marketKey, selectionId, ...risk }) => ({
        ...inUnits(risk),
        ...names,
        marketKey,
        selectionId: Number(selectionId),
      })),
    };
  });
}
