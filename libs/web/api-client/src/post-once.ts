import { notify } from '@pavilion/app-kit';
import { selectToken } from '@pavilion/session';
import type { ApiEnvironment } from './base-query';
import { call } from './call';
import type { Client, KeyedPath, Post, PostArgs, PostOptions } from './client-of';
import type { Command, CommandOptions } from './commands';
import type { Outcome } from './core/action';
import type { DataOf } from './core/route-types';
import { type OpenKeys, sendOnce } from './core/send-once';
import { addressOf } from './core/wire';
import type { ApiRequest } from './request';

const keysOfSites = new WeakMap<ApiEnvironment, OpenKeys>();

const keyedCommand =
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
        tell: (news) => notify({ kind: 'warning', ...news }),
      },
      onStep,
    );
    if (outcome?.error && (!quiet || hasLeft?.())) {
      const isUnknown = outcome.step === 'unknown';
      notify(isUnknown ? { kind: 'warning', code: 'OUTCOME_UNKNOWN' } : { kind: 'error', ...outcome.error });
    }
    return outcome;
  };

/** For a route that moves money: see `sendOnce`. It is no method of the client, so that a landing page loads without it. */
export function postOnce<Routes, Tag, Path extends KeyedPath<Routes>, Data = DataOf<Post<Routes, Path>>>(
  client: Client<Routes, Tag>,
  path: Path,
  options?: PostOptions<NoInfer<Tag>, DataOf<Post<Routes, Path>>, Data>,
): Command<PostArgs<Routes, Path>, Outcome<Data> | null>;
export function postOnce(_client: unknown, path: string, options?: CommandOptions): unknown {
  return keyedCommand(path, options);
}
