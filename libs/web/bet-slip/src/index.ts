export { BetList } from './bets/bet-list';
export { BetRow, BetRows } from './bets/bet-row';
export { useStatusText } from './bets/bet-status';
export { type BetsState, betsStateIn, BetsStateSwitch } from './bets/bets-state';
export { type Figure, Figures } from './figures';
export { DelayCountdown } from './slip/delay-countdown';
export { IDLE, isLocked, type Placing } from './slip/placing';
export { RefusalText } from './slip/refusal-text';
export { RemoveSelection } from './slip/remove-selection';
export { SlipFrame } from './slip/slip-frame';
export { type Hindrance, SlipMessage } from './slip/slip-message';
export { SlipReceipt } from './slip/slip-receipt';
export { SlipSubmit } from './slip/slip-submit';
export { MAX_TYPED_LENGTH, StakeField, useQuickStakes } from './slip/stake-field';
export {
  isStakeMistake,
  type StakeMistake,
  stakeMistakeIn,
  type StakeRange,
  useStakeMistakeText,
} from './slip/stake-mistake';
export { type SlipControl, useSlipControl } from './slip/use-slip-control';
