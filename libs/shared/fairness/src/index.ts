export * from './cards';
export * from './chain';
export * from './chips';
export {
  dealingOrder,
  type Duel,
  duelCardAtMs,
  duelChips,
  type DuelDeal,
  duelReturn,
  duelVerifier,
  TIE,
} from './duel';
export * from './games';
export * from './payout';
export type * from './shared-view';
export {
  gridAt,
  type Slot,
  SLOT_ROWS,
  slotReturnPercent,
  type SlotView,
  type SlotWin,
  totalPays,
  windowAt,
} from './slot';
export * from './stream';
export { runVerifier, type Verifier } from './verifier';
