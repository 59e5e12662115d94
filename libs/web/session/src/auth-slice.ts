import type { Wallet, WalletState } from '@pavilion/contract';
import type { Profile, SignedIn } from '@pavilion/contract/accounts';
import { add, amountFromWire, amountToNumber } from '@pavilion/money';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { REHYDRATE, type RehydrateAction } from 'redux-persist';
import type { AuthState } from './state';

const EMPTY_WALLET: Wallet = { balance: 0, cash: 0, coins: 0, sports: 0, wicket: 0 };

const initialAuthState: AuthState = {
  isAuth: false,
  token: null,
  user: null,
  userProfile: null,
  wallet: null,
  exposureAmount: 0,
  isStoreHydrated: false,
  departures: 0,
};

const withoutPlayer = (state: AuthState): AuthState => ({
  ...initialAuthState,
  isStoreHydrated: state.isStoreHydrated,
  departures: state.departures + (state.isAuth ? 1 : 0),
});

function takeWallet(state: AuthState, payload: Partial<WalletState>): void {
  for (const part of Object.keys(EMPTY_WALLET) as (keyof Wallet)[]) {
    const value = payload[part];
    if (Number.isFinite(value)) state.wallet = { ...EMPTY_WALLET, ...state.wallet, [part]: value };
  }
  if (Number.isFinite(payload.exposureAmount)) state.exposureAmount = payload.exposureAmount as number;
}

function shiftShownBalance({ wallet }: AuthState, change: number): void {
  if (!wallet) return;
  for (const part of ['balance', 'cash'] as const)
    wallet[part] = amountToNumber(add(amountFromWire(wallet[part]), amountFromWire(change)));
}

/** `forced` is a session that the server ended, after which the login panel opens. */
export type SignOutReason = 'asked' | 'forced' | 'other_tab';

export const authSlice = createSlice({
  name: 'auth',
  initialState: initialAuthState,
  reducers: {
    signedIn: (state, { payload }: PayloadAction<SignedIn>) => ({
      ...withoutPlayer(state),
      isAuth: true,
      token: payload.token,
      user: payload.user,
    }),
    signedOut: (state, _action: PayloadAction<SignOutReason>) => withoutPlayer(state),
    profileReceived(state, { payload }: PayloadAction<Partial<Profile>>) {
      if (state.isAuth) state.userProfile = payload;
    },
    /** Takes the parts that are numbers and keeps the rest, since a push may carry the balance alone. */
    walletReceived(state, { payload }: PayloadAction<Partial<WalletState>>) {
      if (!state.isAuth) return;
      if (state.heldBack) Object.assign(state.heldBack.wallet, payload);
      else takeWallet(state, payload);
    },
    /** Shows the stake as gone, and nothing more until the release. */
    balanceHeld(state, { payload: stake }: PayloadAction<number>) {
      state.heldBack ??= { holds: 0, wallet: {} };
      state.heldBack.holds += 1;
      shiftShownBalance(state, -stake);
    },
    /** Shows one round's payout, and with the last release whatever the server has said meanwhile. */
    balanceReleased(state, { payload: payout }: PayloadAction<number>) {
      if (!state.heldBack) return;
      state.heldBack.holds -= 1;
      shiftShownBalance(state, payout);
      if (state.heldBack.holds > 0) return;
      takeWallet(state, state.heldBack.wallet);
      delete state.heldBack;
    },
  },
  extraReducers: (builder) =>
    builder.addMatcher(
      (action) => action.type === REHYDRATE && (action as RehydrateAction).key === 'auth',
      (state) => void (state.isStoreHydrated = true),
    ),
});

export const { signedIn, signedOut, profileReceived, walletReceived, balanceHeld, balanceReleased } =
  authSlice.actions;
