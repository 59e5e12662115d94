import { firstPanelOf, useBrand } from '@pavilion/app-kit';
import { type AccountRules, accountRulesOf } from '@pavilion/contract/accounts';
import { type AuthModal, selectAppDetails, useAppSelector } from '@pavilion/session';

export interface AuthSettings extends AccountRules {
  otpRequired: boolean;
  /** Where a registration starts. */
  firstStep: AuthModal;
}

/** The server's flags, or the brand's own until they arrive. Another provider may send them as text. */
export function useAuthSettings(): AuthSettings {
  const brand = useBrand();
  const { registration } = brand;
  const { OTP, IS_EMAIL = registration.emailRequired } = useAppSelector(selectAppDetails) ?? {};
  return {
    ...accountRulesOf({ ...registration, emailRequired: ['true', '1'].includes(String(IS_EMAIL)) }),
    otpRequired: OTP === undefined ? registration.otpRequired : String(OTP) === '0',
    firstStep: firstPanelOf(brand),
  };
}
