import { fixedOddsFor } from '@pavilion/odds';
import { type Offer, type OfferedMarket, suspended } from '../offers/offer';
import { chancesOf, type Claim, claimsIn, type Goals, pricedChance, type ScoreChance } from './claims';
import { correctScore, handicaps, resultMarkets, type ScoreMarket } from './score-markets';

/** A market whose own chance is further than this from the distribution's was priced at another moment. */
const MOST_DISAGREEMENT = 0.01;

type Selection = OfferedMarket['selections'][number];

function withClaims(market: OfferedMarket): OfferedMarket {
  const claims = market.withdrawn === 0 ? claimsIn(market, market.selections) : undefined;
  return { ...market, selections: market.selections.map((each, at) => ({ ...each, claim: claims?.[at] })) };
}

const hasClaims = ({ selections }: OfferedMarket): boolean => selections.some(({ claim }) => claim);

/** One score stands for each result, which is enough for claims that only ask who wins. */
const resultsAsScores = ({ selections }: OfferedMarket): ScoreChance[] =>
  selections.map(({ claim, chance }) => {
    const goals: Goals = claim?.kind !== 'lead' ? [0, 0] : claim.side === 0 ? [1, 0] : [0, 1];
    return { goals, chance };
  });

/**
 * Adds a soccer match's score markets. With its distribution of scores, that prices every market, the feed's own too.
 * Without one, only who wins is known.
 */
export function soccerOffer(offer: Offer, given: readonly ScoreChance[] | null, margin: number): Offer {
  const own = offer.markets.map(withClaims);
  const result = own.find((market) => market.type === 'match_winner' && hasClaims(market));
  const [home, away] = result?.selections.filter(({ role }) => role !== 'draw') ?? [];
  if (!result || !home || !away) return { ...offer, markets: own };

  const possible = (given ?? resultsAsScores(result)).filter(({ chance }) => chance > 0);
  const total = possible.reduce((sum, { chance }) => sum + chance, 0);
  const scores = possible.map(({ goals, chance }) => ({ goals, chance: chance / total }));
  function price(claim: Claim): Pick<Selection, 'chance' | 'odds'> {
    const chances = chancesOf([claim], scores);
    return { chance: chances.win, odds: fixedOddsFor(pricedChance(chances), margin) };
  }

  function repriced(market: OfferedMarket): OfferedMarket {
    if (!given || market.status !== 'open') return market;
    const selections = market.selections.map((each) => ({ ...each, ...(each.claim && price(each.claim)) }));
    const agrees = selections.every(
      ({ chance }, at) => Math.abs(chance - (market.selections[at]?.chance ?? 0)) <= MOST_DISAGREEMENT,
    );
    return agrees ? { ...market, selections } : suspended(market);
  }

  const anchor = repriced(result);
  function offered({ suffix, selections, ...names }: ScoreMarket): OfferedMarket {
    const market = {
      ...anchor,
      params: undefined,
      ...names,
      marketKey: `${anchor.marketKey}_${suffix}`,
      isByScore: true,
      selections: selections.map((selection) => ({ ...selection, ...price(selection.claim) })),
    };
    return anchor.status === 'open' ? market : suspended(market);
  }

  const teams: [string, string] = [home.name, away.name];
  const added = [
    ...resultMarkets(teams),
    ...(given ? [...handicaps(teams, scores), correctScore(scores)] : []),
  ];
  return {
    ...offer,
    markets: [...own.map((market) => (market === result ? anchor : repriced(market))), ...added.map(offered)],
    book: { anchor, scores, isWhole: given !== null },
  };
}
