import {
  type BuilderPart,
  type BuilderQuote,
  eventKeyOf,
  selectionKeyOf,
} from '@pavilion/contract/sportsbook';
import { type FixedOdds, fixedOddsFor } from '@pavilion/odds';
import { AppError } from '@pavilion/runtime';
import { sha256 } from '@pavilion/vault';
import {
  eventIn,
  findSelection,
  jointState,
  type MarketState,
  type Offer,
  type SelectionIds,
} from '../offers/offer';
import { chancesOf, type Claim, pricedChance, resultAt, type ScoreChance } from './claims';

type Part = BuilderPart & { claim: Claim };

export interface Builder extends Omit<BuilderQuote, 'odds' | 'betDelayMs'> {
  readonly odds: FixedOdds;
  readonly claims: Claim[];
  readonly state: MarketState;
}

const claimsOf = (parts: readonly Part[]): Claim[] => parts.map(({ claim }) => claim);

/** Drops every part, the last first, without which the rest still pass a test. */
const fewest = (parts: readonly Part[], passes: (claims: Claim[]) => boolean): readonly Part[] =>
  parts.reduceRight((kept, part) => {
    const rest = kept.filter((each) => each !== part);
    return rest.length > 0 && passes(claimsOf(rest)) ? rest : kept;
  }, parts);

function impossible(parts: readonly Part[], scores: readonly ScoreChance[]): AppError {
  const clashing = fewest(parts, (claims) => chancesOf(claims, scores).win === 0);
  return new AppError('BUILDER_IMPOSSIBLE', {
    selections: clashing.map(({ market, selection }) => `${selection.name} (${market.name})`).join(', '),
    parts: clashing.map(selectionKeyOf).join(),
  });
}

/** The same for the same parts in any order. */
const idOf = (parts: readonly SelectionIds[]): number =>
  parseInt(sha256(parts.map(selectionKeyOf).sort().join()).slice(0, 12), 16);

/** Several selections from one match as one, at the chance of the scores on which they all win. Or the refusal. */
export function priceBuilder(
  offers: readonly Offer[],
  asked: readonly SelectionIds[],
  margin: number,
): Builder {
  const [eventKey = '', ...otherEvents] = new Set(asked.map(({ marketKey }) => eventKeyOf(marketKey)));
  if (otherEvents.length > 0 || new Set(asked.map(selectionKeyOf)).size < asked.length)
    throw new AppError('BUILDER_NOT_OFFERED');
  const found = asked.map((ids) => findSelection(offers, ids));
  const offer = eventIn(offers, eventKey);
  if (!offer?.book?.isWhole) throw new AppError('BUILDER_NOT_OFFERED');
  const { anchor, scores } = offer.book;
  const marketKey = `${anchor.marketKey}_builder`;
  if (anchor.status !== 'open') throw new AppError('MARKET_SUSPENDED', { marketKey });

  const parts = found.map(({ market, selection: { selectionId, claim }, names }): Part => {
    if (!claim) throw new AppError('BUILDER_NOT_OFFERED');
    return {
      marketKey: market.marketKey,
      selectionId,
      market: names.market,
      selection: names.selection,
      claim,
    };
  });
  const claims = claimsOf(parts);
  const chances = chancesOf(claims, scores);
  if (chances.win === 0) throw impossible(parts, scores);
  const odds = fixedOddsFor(pricedChance(chances), margin);
  if (odds === null) throw new AppError('NO_QUOTE', { marketKey });

  const needed = fewest(parts, (rest) =>
    scores.every(({ goals }) => resultAt(rest, goals) === resultAt(claims, goals)),
  );
  return {
    marketKey,
    selectionId: idOf(asked),
    event: offer.name,
    sport: offer.sport,
    market: { name: 'Bet Builder', type: 'builder' },
    selection: {
      name: parts.map(({ market, selection }) => `${market.name}: ${selection.name}`).join(' + '),
    },
    parts: parts.map((part) => {
      const { claim, ...named } = part;
      return { ...named, isImplied: !needed.includes(part) };
    }),
    canPush: chances.push > 0,
    odds,
    claims,
    state: jointState(
      anchor,
      found.map(({ market }) => market),
    ),
  };
}

export const toBuilderQuote = ({ claims, state, odds, ...quote }: Builder): BuilderQuote => ({
  ...quote,
  odds: odds / 100,
  betDelayMs: state.betDelayMs,
});
