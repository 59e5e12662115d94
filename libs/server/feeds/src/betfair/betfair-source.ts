import { SPORTS } from '@pavilion/contract/matches';
import { causeOf } from '@pavilion/outbound';
import type { BrandDirectory, Platform } from '@pavilion/ports';
import { type FeedMatch, type FeedSource, LIVE } from '../port';
import { BetfairApi, type BetfairConfig, MAX_NAMES_A_CALL } from './betfair-api';
import { BetfairSession } from './betfair-session';
import { BetfairStream } from './betfair-stream';
import { type EventMemo, liveEvent } from './live-event';
import type { StreamMarket } from './market-cache';
import { MarketChoice } from './market-choice';
import { POUNDS_ONLY, type PoundRates } from './market-reading';
import {
  eventIdOf,
  eventNameOf,
  isMatchOdds,
  kindOf,
  type Names,
  offeredMarket,
  sportOf,
} from './offered-market';

const SOURCE = `${LIVE}betfair`;
const NAMING_MS = 1_000;
const NAMING_RETRY_MS = 30_000;
const KEEP_ALIVE_MS = 15 * 60_000;
const CHOOSING_MS = 5 * 60_000;
/** Betfair changes its rates once an hour. */
const RATES_MS = 60 * 60_000;

/** Real matches from the Exchange Stream. An event is listed once its match odds are there and have names. */
export function createBetfairSource(
  platform: Platform,
  config: BetfairConfig,
  brands: BrandDirectory,
): FeedSource {
  const { clock, jobs, log } = platform;
  const names = new WeakMap<StreamMarket, Names>();
  const askedAt = new WeakMap<StreamMarket, number>();
  const skipped = new Set<string>();
  let stream: BetfairStream | undefined;
  let listed = new Set<string>();
  const given = { ...config.poundRates, ...POUNDS_ONLY };
  let rates: PoundRates = given;
  let ratesDueAt = 0;

  const isClosed = ({ definition }: StreamMarket): boolean => definition?.status === 'CLOSED';
  const marketsNow = (): StreamMarket[] => [...(stream?.cache.markets.values() ?? [])];

  function isOffered(market: StreamMarket): boolean {
    if (offeredMarket(market)) return true;
    const kind = kindOf(market);
    if (!skipped.has(kind)) log.info({ kind }, 'skipped Betfair markets of a kind that is not offered');
    skipped.add(kind);
    return false;
  }

  async function askNames(api: BetfairApi): Promise<void> {
    const isDue = (market: StreamMarket): boolean =>
      clock.now() - (askedAt.get(market) ?? 0) >= NAMING_RETRY_MS;
    const unnamed = marketsNow().filter(
      (market) => !names.has(market) && !isClosed(market) && isDue(market) && isOffered(market),
    );
    const asked = unnamed.slice(0, MAX_NAMES_A_CALL);
    if (asked.length === 0) return;
    for (const market of asked) askedAt.set(market, clock.now());
    const found = await api.namesOf(asked.map(({ id }) => id));
    for (const market of asked) {
      const named = found.get(market.id);
      if (named) names.set(market, named);
    }
  }

  async function askRates(api: BetfairApi): Promise<void> {
    const wanted = brands.all().filter(({ moneyMode, currency }) => moneyMode === 'real' && !given[currency]);
    if (wanted.length === 0 || clock.now() < ratesDueAt) return;
    ratesDueAt = clock.now() + NAMING_RETRY_MS;
    rates = { ...(await api.poundRates()), ...given };
    ratesDueAt = clock.now() + RATES_MS;
    for (const { id, currency } of wanted.filter((brand) => !rates[brand.currency])) {
      log.error(
        { brand: id, currency },
        "Betfair has no rate for this brand's currency, so the house offers it no prices; set BETFAIR_GBP_RATES",
      );
    }
  }

  const unsettled = (): string[] =>
    [...listed].filter((id) => stream?.cache.markets.get(id)?.definition?.status !== 'CLOSED');

  const follow = (memo: EventMemo): FeedMatch => liveEvent(memo, () => ({ stream, rates }));

  return {
    name: SOURCE,

    connect() {
      const stopping = new AbortController();
      const session = new BetfairSession(config, clock, stopping.signal);
      const api = new BetfairApi(config, session, stopping.signal);
      const choice = new MarketChoice(config.filter, api, unsettled);
      stream = new BetfairStream(platform, config, session, choice, stopping.signal);
      const repeat = (call: string, intervalMs: number, task: () => Promise<void>): (() => void) =>
        jobs.every(`betfair ${call}`, intervalMs, () =>
          task().catch((error: unknown) =>
            log.warn({ call, cause: causeOf(error) }, 'a call to Betfair failed'),
          ),
        );
      const cancels = [
        repeat('listMarketCatalogue', NAMING_MS, () => askNames(api)),
        repeat('listCurrencyRates', NAMING_MS, () => askRates(api)),
        repeat('marketSubscription', CHOOSING_MS, async () => stream?.followNewMarkets()),
        repeat('keepAlive', KEEP_ALIVE_MS, async () => (stream?.isCurrent ? session.keepAlive() : undefined)),
      ];
      return () => {
        for (const cancel of cancels) cancel();
        stopping.abort();
        stream = undefined;
      };
    },

    resume: ({ memo }) => follow(memo as EventMemo),

    newMatches(running, now) {
      const memos = running.map(({ memo }) => memo as EventMemo);
      const events = new Map(memos.map((memo) => [memo.key, memo]));
      listed = new Set(memos.flatMap(({ markets }) => markets.map(({ listing }) => listing.key)));
      const added: FeedMatch[] = [];
      for (const market of marketsNow().filter(({ id }) => !listed.has(id))) {
        // Its event has read its result, or never listed it.
        if (isClosed(market)) stream?.cache.markets.delete(market.id);
        const named = names.get(market);
        const offered = named && !isClosed(market) && offeredMarket(market, named);
        const sport = market.definition && sportOf(market.definition);
        if (!offered || !sport) continue;
        const key = `${SOURCE}:${eventIdOf(market)}`;
        const event = events.get(key);
        if (event) event.markets.push(offered);
        else if (isMatchOdds(offered)) {
          const memo = {
            key,
            sportId: SPORTS[sport].id,
            name: eventNameOf(market, offered, named),
            competition: named.competition ?? null,
            startsAt: market.definition?.marketTime ?? now,
            markets: [offered],
          };
          events.set(key, memo);
          added.push(follow(memo));
        }
      }
      return added;
    },
  };
}
