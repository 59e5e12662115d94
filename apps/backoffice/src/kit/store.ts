import type { ApiError } from '@pavilion/api-client/core';
import {
  configureStore,
  createSlice,
  type PayloadAction,
  type Store,
  type UnknownAction,
} from '@reduxjs/toolkit';
import { type BaseQueryFn, createApi } from '@reduxjs/toolkit/query/react';
import { type Call, type Fetch, send } from './send';

export interface SessionState {
  token: string | null;
  /** The server ended the session, as against its owner. */
  wasEnded: boolean;
  /** The brand chosen in the top bar. Null is all of one's brands. */
  brandId: string | null;
  theme: 'dark' | 'light';
}

const initialState: SessionState = { token: null, wasEnded: false, brandId: null, theme: 'dark' };

export const session = createSlice({
  name: 'session',
  initialState,
  reducers: {
    signedIn: ({ theme }, { payload }: PayloadAction<string>) => ({ ...initialState, theme, token: payload }),
    signedOut: ({ theme }) => ({ ...initialState, theme }),
    ended: ({ theme }) => ({ ...initialState, theme, wasEnded: true }),
    brandChosen: (state, { payload }: PayloadAction<string | null>) => ({ ...state, brandId: payload }),
    themeToggled: (state) => ({ ...state, theme: state.theme === 'dark' ? 'light' : 'dark' }),
  },
});

export interface ConsoleState {
  session: SessionState;
  /** How many requests to change something have been sent. */
  posts: number;
}

const baseQuery: BaseQueryFn<Call, unknown, ApiError> = async (call, { getState, dispatch, extra }) => {
  const tokenNow = (): string | null => (getState() as ConsoleState).session.token;
  const token = tokenNow();
  const reply = await send(extra as Fetch, token, call);
  if (reply.error?.code === 'UNAUTHENTICATED' && token && token === tokenNow())
    dispatch(session.actions.ended());
  return reply;
};

/** After any change, all that is on screen is fetched again. The sidebar's counts also follow an open queue. */
export const api = createApi({
  baseQuery,
  tagTypes: ['all', 'counts'],
  // By default one slow request, such as a document, would hold back all the others.
  invalidationBehavior: 'immediately',
  refetchOnMountOrArgChange: true,
  endpoints: (build) => ({
    get: build.query<unknown, Call>({
      query: (call) => call,
      providesTags: (_data, _error, { url }) => (/\/count(\?|$)/.test(url) ? ['all', 'counts'] : ['all']),
    }),
    getAfresh: build.query<unknown, Call>({
      query: (call) => call,
      providesTags: ['all'],
      keepUnusedDataFor: 0,
    }),
    post: build.mutation<unknown, Call>({ query: (call) => call, invalidatesTags: ['all'] }),
    quiet: build.mutation<unknown, Call>({ query: (call) => call }),
    file: build.mutation<unknown, Call>({ query: (call) => ({ ...call, asFile: true }) }),
  }),
});

const posts = (count = 0, action: UnknownAction): number =>
  api.endpoints.post.matchPending(action) ? count + 1 : count;

export function createStore(fetch: Fetch, start: Partial<SessionState>): Store<ConsoleState> {
  const store = configureStore({
    reducer: { session: session.reducer, posts, [api.reducerPath]: api.reducer },
    preloadedState: { session: { ...initialState, ...start } },
    middleware: (standard) =>
      standard({ thunk: { extraArgument: fetch }, serializableCheck: false }).concat(api.middleware),
  });
  let { token } = store.getState().session;
  store.subscribe(() => {
    if (token === store.getState().session.token) return;
    ({ token } = store.getState().session);
    store.dispatch(api.util.resetApiState());
  });
  return store;
}
