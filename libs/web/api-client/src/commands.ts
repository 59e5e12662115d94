import { type Notice, notifyUnlessTold } from '@pavilion/app-kit';
import { type AppThunk, selectToken } from '@pavilion/session';
import { call, type CallOptions } from './call';
import { type Outcome, outcomeOf, withSteps } from './core/action';

export interface SendOptions {
  /** Tells apart the things that can be on their way to one route at once, such as the bets of a slip. */
  subject?: string | number;
  onStep?: (step: 'sending' | 'slow') => void;
  /** Someone waits for it, so the site says when it is slow. */
  isAwaited?: boolean;
  /** Whoever asked is no longer on the page, so the outcome is told in a toast. */
  hasLeft?: () => boolean;
}

/** A thunk for a POST. */
export type Command<Args, Result> = (args: Args, options?: SendOptions) => AppThunk<Promise<Result>>;

export interface CommandOptions extends Pick<CallOptions<unknown>, 'invalidates' | 'transform'> {
  quiet?: boolean;
}

export function noticeOf({ step, error }: Outcome<unknown>): Notice {
  if (step === 'done') return { kind: 'success', code: 'WENT_THROUGH' };
  return step === 'unknown' ? { kind: 'warning', code: 'OUTCOME_UNKNOWN' } : { kind: 'error', ...error };
}

export const plainCommand =
  (path: string, { quiet = true, ...options }: CommandOptions = {}): Command<object, Outcome<unknown>> =>
  (args, { onStep, isAwaited, hasLeft } = {}) =>
  async (dispatch, getState) => {
    const token = selectToken(getState());
    const request = call({ ...args, path, method: 'POST', quiet }, { ...options, isAwaited });
    const outcome = outcomeOf(await withSteps(() => dispatch(request), onStep));
    if (outcome.error && quiet && hasLeft?.() && token === selectToken(getState()))
      notifyUnlessTold(noticeOf(outcome));
    return outcome;
  };
