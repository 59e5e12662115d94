import { notify } from '@pavilion/app-kit';
import { type AppThunk, selectToken } from '@pavilion/session';
import type { ApiEnvironment } from './base-query';
import { call, type CallOptions } from './call';
import { type OpenKeys, type Outcome, outcomeOf, sendOnce, withSteps } from './core/action';
import { addressOf } from './core/wire';
import type { ApiRequest } from './request';

export interface SendOptions {
  /** Tells apart the things that can be on their way to one route at once, such as the bets of a slip. */
  subject?: string | number;
  onStep?: (step: 'sending' | 'slow') => void;
  /** Someone waits for it, so the site says when it is slow. */
  isAwaited?: boolean;
  /** Whoever asked is no longer on the page, so a failure to move money is told in a toast. */
  hasLeft?: () => boolean;
}

/** A thunk for a POST. */
export type Command<Args, Result> = (args: Args, options?: SendOptions) => AppThunk<Promise<Result>>;

export interface CommandOptions extends Pick<CallOptions<unknown>, 'invalidates' | 'transform'> {
  quiet?: boolean;
}

export const plainCommand =
  (path: string, { quiet = true, ...options }: CommandOptions = {}): Command<object, Outcome<unknown>> =>
  (args, { onStep, isAwaited } = {}) =>
  async (dispatch) => {
    const request = call({ ...args, path, method: 'POST', quiet }, { ...options, isAwaited });
    return outcomeOf(await withSteps(() => dispatch(request), onStep));
  };

const keysOfSites = new WeakMap<ApiEnvironment, OpenKeys>();

export const keyedCommand =
  (
    path: string,
    { quiet = true, ...options }: CommandOptions = {},
  ): Command<object, Outcome<unknown> | null> =>
  (args, { subject, onStep, isAwaited, hasLeft } = {}) =>
  async (dispatch, getState, extra) => {
    const site = extra as ApiEnvironment;
    const keys: OpenKeys = keysOfSites.get(site) ?? new Map();
    keysOfSites.set(site, keys);
    const request: ApiRequest = { ...args, path, method: 'POST', quiet: true };
    const token = selectToken(getState());

    const outcome = await sendOnce(
      keys,
      {
        send: (idempotencyKey) => dispatch(call({ ...request, idempotencyKey }, { ...options, isAwaited })),
        // By name, not by token: a key must outlast a session that ends while its outcome is unknown.
        subject: [getState().auth.user?.username, addressOf(request), subject].join(' '),
        mayRepeat: !site.connection.isProviderMode,
        isSameUser: () => selectToken(getState()) === token,
      },
      onStep,
    );
    if (outcome?.error && (!quiet || hasLeft?.())) {
      const isUnknown = outcome.step === 'unknown';
      notify(isUnknown ? { kind: 'warning', code: 'OUTCOME_UNKNOWN' } : { kind: 'error', ...outcome.error });
    }
    return outcome;
  };
