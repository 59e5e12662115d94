import type { Wallet } from '@pavilion/contract';
import type { Profile, User } from '@pavilion/contract/accounts';
import type { AppDetails } from '@pavilion/contract/site';
import type { AuthModal, SessionState } from './state';

export const selectIsSignedIn = (state: SessionState): boolean => state.auth.isAuth;
export const selectToken = (state: SessionState): string | null => state.auth.token;
export const selectUser = (state: SessionState): User | null => state.auth.user;
export const selectProfile = (state: SessionState): Partial<Profile> | null => state.auth.userProfile;
export const selectWallet = (state: SessionState): Wallet | null => state.auth.wallet;
export const selectExposure = (state: SessionState): number => state.auth.exposureAmount;
export const selectAppDetails = (state: SessionState): AppDetails | null => state.app.appDetails;
export const selectAuthModal = (state: SessionState): AuthModal | null => state.app.activeAuthModal;
export const selectIsLive = (state: SessionState): boolean => state.app.organisationStatus === 'live';
