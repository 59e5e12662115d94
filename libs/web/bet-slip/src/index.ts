export { BetRow, BetRows, useStatusText } from './bets/bet-row';
export { CashOutButton } from './cash-out/cash-out-button';
export { CashOutPanel, type CashOutProgress } from './cash-out/cash-out-panel';
export { useSeenQuote } from './cash-out/use-seen-quote';
export { type Figure, Figures } from './figures';
export { isOpenBet, type ListedBet } from './my-bets/api';
export type { BetGroupProps } from './my-bets/bet-groups';
export { MatchBets, OpenBetCount } from './my-bets/match-bets';
export { MyBetsPage } from './my-bets/my-bets-page';
export { InlineOpenBets } from './my-bets/open-bets';
export { BetDock } from './slip/bet-dock';
export { type SlipKeeping, useKeptSlip } from './slip/kept-slip';
export { IDLE, isLocked, type Placing } from './slip/placing';
export { RemoveSelection } from './slip/remove-selection';
export { Slip } from './slip/slip';
export {
  type BetRequest,
  isEditable,
  isFrozen,
  isUnplaced,
  isWaiting,
  type Placed,
  type SlipEntry,
} from './slip/slip-entry';
export type { SlipBet, SlipPartProps } from './slip/slip-part';
export { type Hindrance, RefusalText, SlipMessage } from './slip/slip-message';
export { SlipReceipt } from './slip/slip-receipt';
export { ACCUMULATOR, EMPTY_SLIP, type SlipEvent, slipReducer, type SlipState } from './slip/slip-state';
export { MAX_TYPED_LENGTH, QuickStakes, StakeField, useQuickStakes } from './slip/stake-field';
export { isStakeMistake, type StakeMistake, stakeMistakeIn, useStakeMistakeText } from './slip/stake-mistake';
export { useSendBet } from './slip/use-send-bet';
export { useSlip, useSlipShape, useSlipStore, useSlipValue } from './slip/use-slip';
