import { SPORT_NAMES } from '@pavilion/contract/matches';
import { UsageError } from '@pavilion/runtime';
import { z } from 'zod';
import { type BetfairConfig, filterSchema } from './betfair/betfair-api';
import { sportOfKey } from './odds-api/event-odds';
import type { OddsApiConfig } from './odds-api/odds-client';
import { isLoopback, listOf, oneOf, secret, serviceUrl } from './setting-types';

const REGIONS = ['uk', 'eu', 'us', 'us2', 'au', 'fr', 'se'];

/** Team news moves a price within minutes. Play money can do with the pace of the free quota. */
const ODDS_MAX_AGE_MINUTES = { real: 5, play: 120 };

const betfairFilter = z.string().transform((text, context) => {
  try {
    return filterSchema.parse(JSON.parse(text));
  } catch {
    context.addIssue(
      `must be JSON such as {"eventTypeIds":["4"]}, with only ${Object.keys(filterSchema.shape).join(', ')}`,
    );
    return z.NEVER;
  }
});

const RATE = /^([A-Z]{3,5})=(\d{1,9}(?:\.\d+)?)$/;

const poundRates = z.string().transform((text, context) => {
  const pairs = text
    .toUpperCase()
    .replace(/\s*=\s*/g, '=')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((pair) => RATE.exec(pair) ?? [])
    .map(([, currency = '', rate]) => [currency, Number(rate)] as const);
  if (!pairs.every(([, rate]) => rate > 0))
    context.addIssue('must say what £1 is worth in each currency, such as USDT=1.27,KES=165');
  return Object.fromEntries(pairs);
});

const streamUrl = z.string().refine((text) => {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url?.hostname && (url.protocol === 'tls:' || (url.protocol === 'tcp:' && isLoopback(url)));
}, 'must be tls://HOST:PORT, or tcp:// for a tunnel on this machine');

export const FEED_SETTINGS = {
  /** The sports to simulate for play-money brands. Unset, all of them, or none if there is a live feed. */
  SIMULATED_SPORTS: listOf(
    (word) => word === 'none' || SPORT_NAMES.some((sport) => sport === word),
    `must be none, or some of ${SPORT_NAMES.join(', ')}`,
  ).optional(),
  /** What becomes of a fancy market that is cut short. `settle` pays it at the runs made so far. */
  FANCY_RAIN: oneOf(['void', 'settle']).default('void'),
  /** Whether penalty runs count in fancy lines and results. */
  FANCY_PENALTY_RUNS: oneOf(['counted', 'ignored']).default('counted'),
  /** A live application key, which turns the feed on. A delayed key's data counts as late. */
  BETFAIR_APP_KEY: secret.optional(),
  /** A session token, which the server keeps alive. */
  BETFAIR_SESSION: secret.optional(),
  /** In place of a token: the server logs in, and again when the session ends. */
  BETFAIR_USERNAME: z.string().optional(),
  /** That account's password. There is no certificate login. */
  BETFAIR_PASSWORD: z.string().optional(),
  /** The stream's market filter. */
  BETFAIR_FILTER: betfairFilter.default({ eventTypeIds: ['4'], marketTypes: ['MATCH_ODDS'] }),
  /** Rates that replace Betfair's own, or stand for currencies that it lacks. */
  BETFAIR_GBP_RATES: poundRates.default({}),
  /** The stream of prices. */
  BETFAIR_STREAM_URL: streamUrl.default('tls://stream-api.betfair.com:443'),
  /** Where the catalogue of names is asked for. */
  BETFAIR_API_URL: serviceUrl.default('https://api.betfair.com/exchange/betting/rest/v1.0'),
  /** Where the server logs in. */
  BETFAIR_IDENTITY_URL: serviceUrl.default('https://identitysso.betfair.com/api'),
  /** Your key, which turns the feed on. It needs `ODDS_API_SPORTS`. */
  ODDS_API_KEY: secret.optional(),
  /** The competitions to follow. */
  ODDS_API_SPORTS: listOf(
    (key) => /^\w+$/.test(key) && sportOfKey(key) !== undefined,
    `must list keys of ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(SPORT_NAMES)}, such as soccer_epl`,
  ).optional(),
  /** Whose bookmakers' prices to ask for. Each region costs one credit a call. */
  ODDS_API_REGIONS: listOf(
    (region) => REGIONS.includes(region),
    `must list some of ${REGIONS.join(', ')}`,
  ).default(['uk']),
  /** Older prices are suspended, for every brand. Unset, it depends on whether any brand takes real money. */
  ODDS_API_MAX_AGE_MINUTES: z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) >= 2 && Number(text) <= 1440,
      'must be a whole number from 2 to 1440',
    )
    .transform(Number)
    .optional(),
  /** The Odds API's address. */
  ODDS_API_URL: serviceUrl.default('https://api.the-odds-api.com'),
};

export type FeedSettings = z.output<z.ZodObject<typeof FEED_SETTINGS>>;

export function betfairConfig(settings: FeedSettings): BetfairConfig | null {
  const { BETFAIR_APP_KEY: appKey, BETFAIR_SESSION: session } = settings;
  const { BETFAIR_USERNAME: username, BETFAIR_PASSWORD: password } = settings;
  if (!appKey && !session && !username && !password) return null;
  const login = username && password ? { username, password } : session && { session };
  if (!appKey || !login) {
    throw new UsageError(
      'The Betfair feed needs BETFAIR_APP_KEY, and either BETFAIR_SESSION or BETFAIR_USERNAME with BETFAIR_PASSWORD.',
    );
  }
  return {
    appKey,
    login,
    apiUrl: settings.BETFAIR_API_URL,
    identityUrl: settings.BETFAIR_IDENTITY_URL,
    filter: settings.BETFAIR_FILTER,
    poundRates: settings.BETFAIR_GBP_RATES,
    streamUrl: new URL(settings.BETFAIR_STREAM_URL),
  };
}

export function oddsApiConfig(settings: FeedSettings, servesRealMoney: () => boolean): OddsApiConfig | null {
  const { ODDS_API_KEY: apiKey, ODDS_API_SPORTS: sportKeys, ODDS_API_REGIONS: regions } = settings;
  if (!apiKey && !sportKeys) return null;
  if (!apiKey || !sportKeys)
    throw new UsageError('The Odds API needs both ODDS_API_KEY and ODDS_API_SPORTS.');
  const maxAgeMs = (): number =>
    (settings.ODDS_API_MAX_AGE_MINUTES ?? ODDS_MAX_AGE_MINUTES[servesRealMoney() ? 'real' : 'play']) * 60_000;
  return { apiKey, sportKeys, regions, url: settings.ODDS_API_URL, maxAgeMs, servesRealMoney };
}
