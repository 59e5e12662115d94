import { callOut } from '@pavilion/outbound';
import { z } from 'zod';
import { label, parseWith } from '../recordings/parse-with';
import { type BetfairSession, SESSION_ERRORS, type SessionConfig } from './betfair-session';
import type { PoundRates } from './market-reading';
import { type Names, OFFERED_EVENT_TYPES, OFFERED_MARKET_TYPES } from './offered-market';

const ids = z.array(z.union([z.string(), z.number().int().transform(String)])).min(1);

/** In the stream's words. */
export const filterSchema = z
  .strictObject({
    eventTypeIds: ids,
    eventIds: ids,
    marketIds: ids,
    marketTypes: ids,
    countryCodes: ids,
    turnInPlayEnabled: z.boolean(),
  })
  .partial();
export type MarketFilter = z.output<typeof filterSchema>;

export interface BetfairConfig extends SessionConfig {
  streamUrl: URL;
  apiUrl: string;
  filter: MarketFilter;
  /** The operator's own, which stand over Betfair's. */
  poundRates: PoundRates;
}

export const MAX_NAMES_A_CALL = 100;
const MAX_IDS_A_CALL = 1_000;

const idsSchema = z.array(z.object({ marketId: z.string() }));
const catalogueSchema = z.array(
  z.object({
    marketId: z.string(),
    marketName: label,
    event: z.object({ name: label }).nullish(),
    competition: z.object({ name: label }).nullish(),
    runners: z.array(z.object({ selectionId: z.number(), runnerName: label })),
  }),
);
const ratesSchema = z.array(z.object({ currencyCode: z.string(), rate: z.number().positive() }));

const exceptionSchema = z.object({ errorCode: z.string().max(60) }).optional();
const faultSchema = z.object({
  detail: z.object({ APINGException: exceptionSchema, AccountAPINGException: exceptionSchema }),
});

function errorCodeIn(json: unknown): string | undefined {
  const detail = faultSchema.safeParse(json).data?.detail;
  return (detail?.APINGException ?? detail?.AccountAPINGException)?.errorCode;
}

/** The REST calls that the stream needs beside itself. */
export class BetfairApi {
  constructor(
    private readonly config: BetfairConfig,
    private readonly session: BetfairSession,
    private readonly signal: AbortSignal,
  ) {}

  async namesOf(marketIds: readonly string[]): Promise<Map<string, Names>> {
    const json = await this.call(`${this.config.apiUrl}/listMarketCatalogue/`, {
      filter: { marketIds },
      marketProjection: ['EVENT', 'COMPETITION', 'RUNNER_DESCRIPTION'],
      maxResults: MAX_NAMES_A_CALL,
    });
    const names = new Map<string, Names>();
    for (const { marketId, marketName, event, competition, runners } of parseWith(catalogueSchema, json)) {
      names.set(marketId, {
        market: marketName,
        event: event?.name,
        competition: competition?.name,
        runners: Object.fromEntries(runners.map((runner) => [runner.selectionId, runner.runnerName])),
      });
    }
    return names;
  }

  /** The ids of the filter's first markets to start. Kinds that we do not offer take no place, unless it names them. */
  async soonestMarkets(filter: MarketFilter, count: number): Promise<string[]> {
    const { marketTypes: marketTypeCodes = OFFERED_MARKET_TYPES, countryCodes, ...same } = filter;
    const json = await this.call(`${this.config.apiUrl}/listMarketCatalogue/`, {
      filter: { eventTypeIds: OFFERED_EVENT_TYPES, ...same, marketTypeCodes, marketCountries: countryCodes },
      sort: 'FIRST_TO_START',
      maxResults: Math.min(count, MAX_IDS_A_CALL),
    });
    return parseWith(idsSchema, json).map(({ marketId }) => marketId);
  }

  /** The Accounts API stands beside the Betting API. */
  async poundRates(): Promise<PoundRates> {
    const accountsUrl = this.config.apiUrl.replace('/exchange/betting/', '/exchange/account/');
    const json = await this.call(`${accountsUrl}/listCurrencyRates/`, { fromCurrency: 'GBP' });
    return Object.fromEntries(parseWith(ratesSchema, json).map((each) => [each.currencyCode, each.rate]));
  }

  /** A stream outlives its session, so these calls may be the first to find that it has ended. */
  private async call(url: string, body: object, mayRenew = true): Promise<unknown> {
    const token = await this.session.token();
    const { status, json } = await callOut(url, {
      method: 'POST',
      signal: this.signal,
      headers: {
        Accept: 'application/json',
        'Content-Type': 'application/json',
        'X-Application': this.config.appKey,
        'X-Authentication': token,
      },
      body: JSON.stringify(body),
    });
    if (status === 200) return json;
    const code = errorCodeIn(json);
    const isSessionRefused = code ? SESSION_ERRORS.includes(code) : status === 400 || status === 401;
    if (isSessionRefused && mayRenew && this.session.forget(token)) return this.call(url, body, false);
    throw new Error(`status ${status}${code ? ` ${code}` : ''}`);
  }
}
