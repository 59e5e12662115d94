import type { Reducer, ReducersMapObject } from '@reduxjs/toolkit';
import { createMigrate, type MigrationManifest, type PersistedState, persistReducer } from 'redux-persist';
import { appSlice } from './app-slice';
import { authSlice } from './auth-slice';
import type { AppState, SessionState } from './state';
import type { SessionStorage } from './storage';
import { soundAppState, soundAuthState, type Stored } from './stored-state';

export const STORAGE_VERSION = 1;

/** Keyed by the version that each step produces. State with no version has the fields of version 1. */
const MIGRATIONS: MigrationManifest = { 1: (unversioned) => unversioned };

const migrate = createMigrate(MIGRATIONS);

function persisted<State>(
  key: keyof SessionState,
  reducer: Reducer<State>,
  keepSound: (stored: Stored) => Partial<State>,
  storage: SessionStorage,
): Reducer<State> {
  return persistReducer(
    {
      key,
      keyPrefix: '',
      version: STORAGE_VERSION,
      storage,
      blacklist: ['departures', 'heldBack'],
      timeout: 0,
      migrate: async (stored, version) =>
        keepSound((await migrate(stored, version)) ?? {}) as unknown as PersistedState,
    },
    reducer,
  ) as Reducer;
}

/** `language` is the one of a first visit. */
export const createSessionReducers = (
  storage: SessionStorage,
  language = 'en',
): ReducersMapObject<SessionState> => ({
  auth: persisted('auth', authSlice.reducer, soundAuthState, storage),
  app: persisted<AppState>(
    'app',
    (state = { ...appSlice.getInitialState(), language }, action) => appSlice.reducer(state, action),
    soundAppState,
    storage,
  ),
});
