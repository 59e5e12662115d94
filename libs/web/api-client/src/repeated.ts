import { notifyUnlessTold } from '@pavilion/app-kit';
import { selectToken } from '@pavilion/session';
import { type Command, noticeOf } from './commands';
import type { Outcome } from './core/action';
import { RETRY_WAITS_MS } from './core/send-once';

/** For a quiet `post` that does no more when it arrives twice. It is sent again if its reply is lost. */
export const repeated =
  <Args, Data>(command: Command<Args, Outcome<Data>>): Command<Args, Outcome<Data>> =>
  (args, { hasLeft, ...options } = {}) =>
  async (dispatch, getState) => {
    const token = selectToken(getState());
    let outcome = await dispatch(command(args, options));
    for (const waitMs of RETRY_WAITS_MS) {
      if (outcome.step !== 'unknown') break;
      await new Promise((resolve) => setTimeout(resolve, waitMs));
      if (selectToken(getState()) !== token) return outcome;
      outcome = await dispatch(command(args, options));
    }
    if (hasLeft?.() && selectToken(getState()) === token) notifyUnlessTold(noticeOf(outcome));
    return outcome;
  };
