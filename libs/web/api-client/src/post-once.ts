import { notify, notifyUnlessTold } from '@pavilion/app-kit';
import type { ApiEnvironment } from './base-query';
import { call } from './call';
import type { Client, KeyedPath, Post, PostArgs, PostOptions } from './client-of';
import { type Command, type CommandOptions, noticeOf } from './commands';
import type { Outcome } from './core/action';
import { subjectOf } from './core/open-keys';
import type { DataOf } from './core/route-types';
import { sendOnce } from './core/send-once';
import { addressOf } from './core/wire';
import type { ApiRequest } from './request';
import { siteKeys } from './site-keys';

const keyedCommand =
  (
    path: string,
    { quiet = true, ...options }: CommandOptions = {},
  ): Command<object, Outcome<unknown> | null> =>
  (args, { subject, onStep, isAwaited, hasLeft } = {}) =>
  async (dispatch, _getState, extra) => {
    const { keys, user, closer } = dispatch(siteKeys());
    const request: ApiRequest = { ...args, path, method: 'POST', quiet: true };

    const outcome = await sendOnce(
      keys,
      {
        ...closer,
        send: (idempotencyKey) => dispatch(call({ ...request, idempotencyKey }, { ...options, isAwaited })),
        subject: subjectOf(user, addressOf(request), subject),
        mayRepeat: !(extra as ApiEnvironment).connection.isProviderMode,
      },
      onStep,
    );
    if (outcome?.error && !quiet) notify(noticeOf(outcome));
    else if (outcome && hasLeft?.()) notifyUnlessTold(noticeOf(outcome));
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
