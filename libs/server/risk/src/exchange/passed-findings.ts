import type { AlertRecord } from '@pavilion/contract/risk';
import { amount } from '@pavilion/money';
import { priceToOdds } from '@pavilion/odds';
import { counted, type Finding, type Money, who } from '../alerts/finding';
import { sharing, type Sign } from '../links/signs';
import type { Pair } from '../pairs';
import { magnitude } from './dealings';
import type { Basis } from './fair-chance';
import { type PairMarket, type Pattern, resultOf } from './patterns';

const MARKETS_SHOWN = 3;
const LONGEST_ODDS = 1000;

const WHILE: Record<Basis, (odds: string) => string> = {
  feed: (odds) => `while the feed had it near ${odds}`,
  trades: (odds) => `while others traded it near ${odds}`,
  even: () => 'with nobody else trading near that price',
};

function whereOf(markets: readonly PairMarket[]): string {
  const [first] = markets;
  if (!first || markets.length > 1) return counted(markets.length, 'market');
  return `${first.market.matchName} (${first.market.marketName})`;
}

function strangestIn([first]: readonly PairMarket[], money: Money): string {
  const trade = first?.dealings.strangest;
  if (!trade) return '';
  const runner = first.market.runners[trade.runnerIndex]?.name;
  const fairOdds = Math.min(LONGEST_ODDS, 1 / trade.fairChance).toFixed(2);
  const terms = `${runner} for ${money(amount(BigInt(trade.stake)))} at ${priceToOdds(trade.price)}`;
  const how = trade.isCross ? ' through a cross-match' : '';
  return ` ${first.dealings.trades > 1 ? 'The largest: ' : ''}${who(trade.backerId)} backed ${terms} against ${who(trade.layerId)}${how}, ${WHILE[trade.basis](fairOdds)}.`;
}

function textOf(
  { name, sum, markets }: Pattern,
  [low, high]: Pair,
  signs: readonly Sign[],
  money: Money,
): string {
  const [giver, taker] = (sum > 0n ? [high, low] : [low, high]).map(who);
  const [size, where] = [money(amount(magnitude(sum))), whereOf(markets)];
  const alone = 'There they matched little with anyone else.';
  const trades = counted(
    markets.reduce((total, { dealings }) => total + dealings.trades, 0),
    'trade',
  );
  switch (name) {
    case 'price':
      return `${giver} passed about ${size} to ${taker} by taking bad odds, in ${trades} on ${where}.${strangestIn(markets, money)}`;
    case 'linked':
      return `${who(low)} and ${who(high)} have ${sharing(signs)}, and put ${size} at stake against each other on ${where}.`;
    case 'locked':
      return `${giver} backed and laid against ${taker} on ${where}, so as to lose ${size} whoever won. ${alone}`;
    case 'results':
      return `${giver} lost ${size} to ${taker} on ${where}, which is far more than luck would give at those odds. ${alone}`;
  }
}

const recordsOf = ({ markets }: Pattern): AlertRecord[] =>
  markets
    .slice(0, MARKETS_SHOWN)
    .flatMap(({ market, dealings }) => [{ kind: 'market', id: market.marketId }, ...dealings.bets]);

/** What the results have moved so far, unless a pattern says so itself. */
function settledSoFar(patterns: readonly Pattern[], [low, high]: Pair, money: Money): Finding[] {
  const sum = [...new Set(patterns.flatMap(({ markets }) => markets))].reduce(
    (total, each) => total + resultOf(each),
    0n,
  );
  if (sum === 0n || patterns.some(({ name }) => name === 'results')) return [];
  const [giver, taker] = (sum > 0n ? [high, low] : [low, high]).map(who);
  const text = `${giver} has lost ${money(amount(magnitude(sum)))} to ${taker} on those that are settled.`;
  return [{ topic: 'settled', text, playerIds: [low, high], records: [] }];
}

export function findingsOf(
  patterns: readonly Pattern[],
  pair: Pair,
  signs: readonly Sign[],
  money: Money,
): Finding[] {
  const findings = patterns.map((pattern): Finding => ({
    topic: pattern.name,
    text: textOf(pattern, pair, signs, money),
    playerIds: pair,
    records: recordsOf(pattern),
  }));
  const isLinkUntold = signs.length > 0 && !patterns.some(({ name }) => name === 'linked');
  const link = { topic: 'link', text: `They have ${sharing(signs)}.`, playerIds: pair, records: [] };
  return [...findings, ...(isLinkUntold ? [link] : []), ...settledSoFar(patterns, pair, money)];
}
