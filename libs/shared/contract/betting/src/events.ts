import type { BetReceipt, CashOut } from './order-routes';

/** Its state is a `MarketDepth`, of the book that the socket's token bets in. */
export const depthChannel = (marketId: number): string => `sports-exchange:depth:${marketId}`;

interface BetsChanged {
  gameId: number;
  marketId: number;
  /** Those that changed. It is empty when a settlement changed them all. */
  bets: BetReceipt[];
}

declare module '@pavilion/contract' {
  interface PlayerPushes {
    bets_changed: BetsChanged;
    /** A cash out that waited for the bet delay is done, or has failed. */
    cash_out_ended: CashOut;
  }
}
