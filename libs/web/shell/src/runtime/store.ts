import { api, type ApiEnvironment } from '@pavilion/api-client';
import {
  type AppDispatch,
  storeSessionAtOnce,
  createSessionReducers,
  type SessionState,
  type SessionStorage,
} from '@pavilion/session';
import { configureStore, type Middleware, type Store } from '@reduxjs/toolkit';
import { PERSIST, type Persistor, persistStore, REHYDRATE } from 'redux-persist';

export type SiteStore = Store<SessionState> & { dispatch: AppDispatch };

const forgetDepartedPlayer: Middleware<object, SessionState> = (store) => (next) => (action) => {
  const before = store.getState().auth.departures;
  const result = next(action);
  if (store.getState().auth.departures !== before) store.dispatch(api.util.resetApiState());
  return result;
};

export function createStore(
  environment: ApiEnvironment,
  storage: SessionStorage,
  firstLanguage: string,
): { store: SiteStore; hydrated: Promise<void>; flush: () => Promise<unknown> } {
  let persistor: Persistor;
  const flush = (): Promise<unknown> => persistor.flush();
  const store = configureStore({
    reducer: { ...createSessionReducers(storage, firstLanguage), [api.reducerPath]: api.reducer },
    middleware: (defaults) =>
      defaults({
        thunk: { extraArgument: environment },
        serializableCheck: { ignoredActions: [PERSIST, REHYDRATE, 'persist/FLUSH'], warnAfter: Infinity },
        immutableCheck: false,
      }).concat(api.middleware, forgetDepartedPlayer, storeSessionAtOnce(storage, flush)),
    devTools: environment.connection.isDevelopment,
  });
  const hydrated = new Promise<void>((resolve) => (persistor = persistStore(store, null, resolve)));
  return { store: store as unknown as SiteStore, hydrated, flush };
}
