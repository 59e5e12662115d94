import type { AppDetails, Banner } from '@pavilion/contract/site';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { signedIn, signedOut } from './auth-slice';
import type { AppState, AuthModal, AuthModalConfig, ThemeMode } from './state';

const initialAppState: AppState = {
  appDetails: null,
  organisationStatus: 'live',
  bankDetails: null,
  banners: [],
  toggleTheme: 'dark',
  language: 'en',
  activeAuthModal: null,
  authModalConfig: {},
};

export const appSlice = createSlice({
  name: 'app',
  initialState: initialAppState,
  reducers: {
    appDetailsReceived(state, { payload }: PayloadAction<AppDetails>) {
      state.appDetails = payload;
      state.organisationStatus = payload.BRAND_STATUS ?? 'live';
    },
    /** The server refused a call because the site is closed. */
    siteClosed(state) {
      if (state.organisationStatus === 'live') state.organisationStatus = 'maintenance';
    },
    bankDetailsReceived(state, { payload }: PayloadAction<unknown>) {
      state.bankDetails = payload;
    },
    bannersReceived(state, { payload }: PayloadAction<Banner[]>) {
      state.banners = [...payload].sort((a, b) => a.order - b.order);
    },
    setTheme(state, { payload }: PayloadAction<ThemeMode>) {
      state.toggleTheme = payload;
    },
    setLanguage(state, { payload }: PayloadAction<string>) {
      state.language = payload;
    },
    openAuthModal(state, { payload }: PayloadAction<AuthModal>) {
      state.activeAuthModal = payload;
    },
    closeAuthModal(state) {
      state.activeAuthModal = null;
    },
    setAuthModalConfig(state, { payload }: PayloadAction<AuthModalConfig>) {
      state.authModalConfig = payload;
    },
  },
  extraReducers: (builder) =>
    builder
      .addCase(signedIn, (state, { payload }) => {
        state.activeAuthModal = null;
        // A visitor who tries the demo first still registers with the code of the link that brought them.
        if (!payload.user?.isDemo) state.authModalConfig = {};
      })
      .addCase(signedOut, (state, { payload }) => {
        state.activeAuthModal = payload === 'forced' ? 'login' : null;
        state.bankDetails = null;
      }),
});

export const {
  appDetailsReceived,
  siteClosed,
  bankDetailsReceived,
  bannersReceived,
  setTheme,
  setLanguage,
  openAuthModal,
  closeAuthModal,
  setAuthModalConfig,
} = appSlice.actions;
