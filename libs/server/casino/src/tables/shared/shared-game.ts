import type { SharedGameId } from '@pavilion/contract/casino';
import type { ChainLink } from '@pavilion/fairness';
import type { Round } from '../../rounds/round-row';
import type { Ending } from '../../rounds/rounds';

/** The rules of a game whose rounds all players share. */
export interface SharedGame<Result = unknown> {
  readonly id: SharedGameId;
  readonly bettingMs: number;
  /** How long a result stays up before the next round opens. */
  readonly pauseMs: number;
  decide(link: ChainLink): Result;
  /** From the close of betting to the settlement. */
  runningMs(result: Result): number;
  settle(bet: Round, result: Result): Ending;
  /** Set where bets are decided while the round runs. Its result and its end are then secret until it is over. */
  readonly inPlay?: {
    /** When the bet ends by itself, if the round lasts that long. It must not depend on the result. */
    dueAfterMs(bet: Round): number;
  };
}
