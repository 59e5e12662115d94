import type { BrandDefinition, Wallet } from '@pavilion/contract';
import type { Profile, SignedIn, User } from '@pavilion/contract/accounts';
import type { AppDetails } from '@pavilion/contract/site';

export const testUser: User = { id: 1, username: 'asha', name: 'Asha Rao', isDemo: false };

export const testSession: SignedIn = { token: 'test-token', user: testUser };

export const testWallet: Wallet = { balance: 9750, cash: 10_000, coins: 0, sports: 0, wicket: 0 };

export const TEST_EXPOSURE = 250;

export const testProfile: Profile = {
  ...testUser,
  wallet: testWallet,
  preferences: { stakeButtons: [10, 50, 100, 500], oddsFormat: 'decimal' },
};

/** What the server says of a brand that nobody has overridden. */
export const appDetailsOf = ({ name, registration }: BrandDefinition): AppDetails => ({
  BRAND_STATUS: 'live',
  SEO_TITLE: name,
  OTP: registration.otpRequired ? 0 : 1,
  IS_EMAIL: registration.emailRequired,
  LOGO_URL: '',
});
