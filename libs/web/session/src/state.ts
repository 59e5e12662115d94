import type { Wallet, WalletState } from '@pavilion/contract';
import type { Profile, User } from '@pavilion/contract/accounts';
import type { AppDetails, Banner } from '@pavilion/contract/site';

export interface AuthState {
  isAuth: boolean;
  token: string | null;
  user: User | null;
  /** Another provider may leave out any part. */
  userProfile: Partial<Profile> | null;
  wallet: Wallet | null;
  exposureAmount: number;
  isStoreHydrated: boolean;
  /** Counts the players who have left this tab, so that the screen can be rebuilt after each. Not stored. */
  departures: number;
  /** While games are still showing their results: how many, and the news of the wallet that waits for them. Not stored. */
  heldBack?: { holds: number; wallet: Partial<WalletState> };
}

export type ThemeMode = 'dark' | 'light';

export type AuthModal =
  'login' | 'register' | 'mobileNumber' | 'verifyNumber' | 'forgotpassword' | 'resetpassword';

export interface AuthModalConfig {
  agentCode?: string;
  source?: string;
}

export interface AppState {
  appDetails: AppDetails | null;
  /** Anything but `live` closes the site. */
  organisationStatus: string;
  bankDetails: unknown;
  banners: Banner[];
  toggleTheme: ThemeMode;
  language: string;
  activeAuthModal: AuthModal | null;
  authModalConfig: AuthModalConfig;
}

export interface SessionState {
  auth: AuthState;
  app: AppState;
}
