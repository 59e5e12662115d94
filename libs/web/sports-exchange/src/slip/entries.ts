import type { SlipEntry, SlipKeeping } from '@pavilion/bet-slip';
import type { BetReceipt } from '@pavilion/contract/betting';
import type { Quote, Selection } from '../prices/selection';

export const PRODUCT = 'exchange';
export const MAX_SLIP_ENTRIES = 10;

/** What the player can change of an entry. */
export interface Terms {
  /** As typed. A bet against the house has a quote in place of odds. */
  readonly odds: string;
  readonly quote: Quote | null;
  readonly stake: string;
  /** What is unmatched stays in the book when the match starts. */
  readonly keep?: boolean;
}

interface Draft extends Terms {
  readonly selection: Selection;
}

export type ExchangeEntry = SlipEntry<Draft, BetReceipt>;

export const isExchangeEntry = (entry: SlipEntry): entry is ExchangeEntry => entry.product === PRODUCT;

export const KEEPING: SlipKeeping<Draft> = {
  product: PRODUCT,

  /** With no prices or score, which would pass for live ones until the first snapshot. */
  draftOf({ selection: { match, market, runner, side }, odds, quote, stake, keep }) {
    const noPrices = { back: [], lay: [] };
    const selection = {
      match: { ...match, score: null, markets: [] },
      market: {
        ...market,
        quote: undefined,
        runners: market.runners.map((each) => ({ ...each, ...noPrices })),
      },
      runner: runner && { ...runner, ...noPrices },
      side,
    };
    return { selection, odds, quote, stake, keep };
  },

  isSound: ({ selection: { match, market, side }, odds }) =>
    [odds, match.name, market.kind, ...market.runners.map(({ name }) => name)].every(
      (text) => typeof text === 'string',
    ) &&
    [match.gameId, market.marketId].every(Number.isInteger) &&
    ['back', 'lay'].includes(side),
};
