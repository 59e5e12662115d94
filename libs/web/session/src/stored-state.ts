import { LANGUAGE_TAG } from '@pavilion/contract';
import type { AppState, AuthModal, AuthState } from './state';

export type Stored = Record<string, unknown>;
type Checks<State> = Partial<Record<keyof State, (value: unknown) => boolean>>;

const AUTH_MODALS: AuthModal[] = [
  'login',
  'register',
  'mobileNumber',
  'verifyNumber',
  'forgotpassword',
  'resetpassword',
];

const isObject = (value: unknown): value is Stored =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';
const isOneOf =
  (values: readonly unknown[]) =>
  (value: unknown): boolean =>
    values.includes(value);

const AUTH_CHECKS: Checks<AuthState> = {
  token: (token) => typeof token === 'string' && /^[ -~]+$/.test(token),
  user: isObject,
  userProfile: isObject,
  wallet: (wallet) => isObject(wallet) && 'balance' in wallet && Object.values(wallet).every(Number.isFinite),
  exposureAmount: Number.isFinite,
};

const APP_CHECKS: Checks<AppState> = {
  appDetails: isObject,
  organisationStatus: isText,
  bankDetails: () => true,
  banners: (banners) => Array.isArray(banners) && banners.every(isObject),
  toggleTheme: isOneOf(['dark', 'light']),
  language: (language) => typeof language === 'string' && LANGUAGE_TAG.test(language),
  activeAuthModal: isOneOf(AUTH_MODALS),
  authModalConfig: isObject,
};

const soundFields = <State>(stored: Stored, checks: Checks<State>): Partial<State> =>
  Object.fromEntries(
    Object.entries(stored).filter(
      ([field, value]) => Object.hasOwn(checks, field) && checks[field as keyof State]?.(value),
    ),
  ) as Partial<State>;

/** A stored session counts only with a token. A damaged field falls back to its default. */
export function soundAuthState(stored: Stored): Partial<AuthState> {
  const fields = soundFields(stored, AUTH_CHECKS);
  return fields.token ? { ...fields, isAuth: true } : {};
}

export const soundAppState = (stored: Stored): Partial<AppState> => soundFields(stored, APP_CHECKS);
