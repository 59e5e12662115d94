import { SUSPENDED } from '../port';
import type { Replay } from '../recordings/recording';
import { fingerprintOf, type Step } from '../script/script';
import { type MarketHistory, SILENCE_MS } from './market-history';
import { isPriced, type Reading, sceneOf } from './market-reading';
import { BETFAIR_CREDIT } from './offered-market';

/** In real time. Prices that change faster show only their last state; a suspension always shows. */
const PRICE_INTERVAL_MS = 500;

interface Entry {
  at: number;
  isInPlay: boolean;
  readings: Reading[];
}

const suspended = (reading: Reading): Reading =>
  'state' in reading ? { ...reading, state: SUSPENDED } : reading;

const shapeOf = ({ isInPlay, readings }: Entry): string =>
  `${isInPlay} ${readings.map((reading) => ('state' in reading ? reading.state.status : 'closed')).join()}`;

const earliest = (times: readonly (number | undefined)[]): number | undefined =>
  times.filter((time) => time !== undefined).sort((one, other) => one - other)[0];

/** How the event stood whenever one of its markets changed. */
function entriesOf(markets: readonly MarketHistory[]): Entry[] {
  const entries: Entry[] = [];
  const cursors = markets.map((market) => ({ own: market.entries, next: 0 }));
  const nextAt = (): number | undefined => earliest(cursors.map(({ own, next }) => own[next]?.at));
  for (let at = nextAt(); at !== undefined; at = nextAt()) {
    const before = entries.at(-1);
    if (before?.isInPlay && at - before.at > SILENCE_MS)
      entries.push({ ...before, at: before.at + SILENCE_MS, readings: before.readings.map(suspended) });
    for (const cursor of cursors) if (cursor.own[cursor.next]?.at === at) cursor.next++;
    const states = cursors.flatMap(({ own, next }) => own[next - 1] ?? []);
    entries.push({
      at,
      isInPlay: states.some(({ isInPlay }) => isInPlay),
      readings: states.map(({ reading }) => reading),
    });
  }
  return entries;
}

/** Those that show at this speed. */
function thinned(played: readonly Entry[], zero: number, speed: number): Entry[] {
  const slotOf = ({ at }: Entry): number => Math.floor((at - zero) / speed / PRICE_INTERVAL_MS);
  return played.filter((entry, index) => {
    const [before, after] = [played[index - 1], played[index + 1]];
    return !before || !after || shapeOf(before) !== shapeOf(entry) || slotOf(after) !== slotOf(entry);
  });
}

/** One event, from the histories of its markets with match odds first. Null if it never had a market to bet on. */
export function eventReplay(markets: readonly MarketHistory[], speed: number): Replay | null {
  const [first] = markets;
  const spans = markets.map(({ span }) => span);
  // The moment of the recording that its replay starts at.
  const zero =
    earliest(spans.map(({ inPlayAt }) => inPlayAt)) ?? Math.min(...spans.map(({ firstAt }) => firstAt));
  const entries = entriesOf(markets);
  const priced = entries.filter(({ readings }) => readings.some(isPriced));
  const opening = priced.findLast(({ at, isInPlay }) => at <= zero && !isInPlay) ?? priced[0] ?? entries[0];
  const before = sceneOf(opening?.readings.filter((reading) => 'state' in reading) ?? [], false);
  if (!first || !opening || before.isOver) return null;

  const played = entries.filter(({ at }) => at >= Math.max(zero, opening.at));
  const steps: Step[] = [
    { atMs: -Infinity, scene: () => before },
    ...thinned(played, zero, speed).map(({ at, readings, isInPlay }) => ({
      atMs: at - zero,
      // An event can gain a market after its others have closed.
      scene: () => ({ ...sceneOf(readings, isInPlay), isOver: undefined }),
    })),
  ];
  const last = entries.at(-1) ?? opening;
  const unclear = 'The recording ends before its result.';
  const results = last.readings.map((reading) =>
    'state' in reading ? { key: reading.listing.key, unclear } : reading,
  );
  const isSettled = last.readings.every((reading) => 'key' in reading);
  const endsAt = isSettled ? last.at : Math.max(...spans.map(({ lastAt }) => lastAt));
  steps.push({ atMs: Math.max(0, endsAt - zero), scene: () => sceneOf(results, false) });

  const startsAt = earliest(markets.map(({ inPlayAt }) => inPlayAt)) ?? first.marketTime ?? zero;
  return {
    fingerprint: fingerprintOf([zero, entries.length, entries[0], last]),
    competition: null,
    credit: BETFAIR_CREDIT,
    script: {
      sport: first.sport,
      name: first.eventName,
      startsAfterMs: Math.max(0, startsAt - zero),
      steps,
    },
  };
}
