import type { ProfitAndLoss } from '@pavilion/contract/bet-history';
import type { MarketDepth, PriceHistory } from '@pavilion/contract/betting';
import type { Market } from '@pavilion/contract/matches';
import { nearestPrice, priceToOdds, stepPrice } from '@pavilion/odds';

const START = Date.parse('2030-06-29T14:30:00Z');
const minutesIn = (minutes: number) => new Date(START + minutes * 60_000).toISOString();
const range = (length: number) => Array.from({ length }, (_, index) => index);

/** The market's own three prices a side, five more beyond them, and trades around the middle. */
export const depthOf = ({ marketId, runners }: Market): MarketDepth => ({
  marketId,
  runners: runners.map(({ selectionId, back, lay }) => {
    const best = back[0]?.price ?? 2;
    const level = (ticks: number, size: number) => ({
      price: priceToOdds(stepPrice(nearestPrice(best), ticks)),
      size,
    });
    return {
      selectionId,
      back: [...back, ...range(5).map((step) => level(-3 - step, 400 + step * 150))],
      lay: [...lay, ...range(5).map((step) => level(4 + step, 350 + step * 210))],
      traded: range(11).map((step) => level(step - 5, 5200 - 950 * Math.abs(step - 5))),
      lastPrice: best,
    };
  }),
});

export const historyOf = ({ marketId, runners }: Market): PriceHistory => ({
  marketId,
  points: range(90).map((minute) => ({
    at: minutesIn(minute),
    prices: runners.map(({ back }, index) => {
      const ticks = Math.round(
        (index === 0 ? 1 : -1) * (Math.sin((89 - minute) / 9) * 14 - (89 - minute) / 4),
      );
      return priceToOdds(stepPrice(nearestPrice(back[0]?.price ?? 2), ticks));
    }),
    totalMatched: minute * 140 + ((minute * minute) % 7) * 20,
  })),
});

export function profitOf(nets: number[]): ProfitAndLoss {
  let cumulative = 0;
  const points = nets.map((net, index) => ({
    at: minutesIn(index * 600),
    net,
    cumulative: (cumulative += net),
    markets: 1,
  }));
  return {
    points,
    total: {
      markets: nets.length,
      staked: nets.length * 100,
      profit: cumulative + 12.5,
      commission: 12.5,
      net: cumulative,
    },
  };
}
