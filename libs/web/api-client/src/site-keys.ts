import { notify } from '@pavilion/app-kit';
import { type AppThunk, selectToken } from '@pavilion/session';
import { api, EVERYTHING } from './api';
import type { ApiEnvironment } from './base-query';
import { call } from './call';
import { closeInherited, closeKey, type Closer } from './core/close-keys';
import { keptKeys, type OpenKeys, subjectOf } from './core/open-keys';
import { type TabEnvironment, UNANSWERED } from './tab';

interface SiteKeys {
  keys: OpenKeys;
  /** By subject: whether the request that a reload cut off was carried out. */
  verdicts: Map<string, boolean>;
  /** By name, not by token: a key must outlast a session that ends while its outcome is unknown. */
  user: string;
  closer: Closer;
}

const keysOfSites = new WeakMap<object, Pick<SiteKeys, 'keys' | 'verdicts'>>();

/** The tab's open keys, for the player who is signed in now. */
export const siteKeys = (): AppThunk<SiteKeys> => (dispatch, getState, extra) => {
  const site = extra as ApiEnvironment & TabEnvironment;
  const kept = keysOfSites.get(site) ?? { keys: keptKeys(site.tabStorage, UNANSWERED), verdicts: new Map() };
  keysOfSites.set(site, kept);
  const token = selectToken(getState());

  const close: Closer['close'] = async (key, subject) => {
    const request = { path: '/requests/close', method: 'POST', body: { key }, quiet: true } as const;
    const reply = await dispatch(call<{ wasDone: boolean }>(request, {}));
    if (reply.data) kept.verdicts.set(subject, reply.data.wasDone);
    // It may have been carried out after this page fetched its data.
    if (reply.data?.wasDone) dispatch(api.util.invalidateTags([EVERYTHING]));
    return reply;
  };
  return {
    ...kept,
    user: getState().auth.user?.username ?? '',
    closer: {
      close: site.connection.isProviderMode ? undefined : close,
      isSameUser: () => selectToken(getState()) === token,
      tell: notify,
    },
  };
};

export const closeSiteKeys = (): AppThunk<Promise<void>> => (dispatch) => {
  const { keys, user, closer } = dispatch(siteKeys());
  return closeInherited(keys, user, closer);
};

/** For a form that outlasts a reload: whether what it had sent was carried out. Undefined if that cannot be learnt. */
export const wasCarriedOut =
  (path: string, thing?: string | number): AppThunk<Promise<boolean | undefined>> =>
  async (dispatch) => {
    const { keys, verdicts, user, closer } = dispatch(siteKeys());
    const subject = subjectOf(user, path, thing);
    await closeKey(keys, subject, closer);
    return verdicts.get(subject);
  };
