import { type AuthModal, selectAuthModal, useAppSelector } from '@pavilion/session';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useIsReadApart } from '../flow/use-is-read-apart';
import { RegisterPanel } from '../register/register-panel';
import { ForgotPasswordPanel } from './forgot-password-panel';
import { LoginPanel } from './login-panel';
import { MobileNumberPanel } from './mobile-number-panel';
import { IsFollowingContext } from './panel';
import { ResetPasswordPanel } from './reset-password-panel';
import { VerifyNumberPanel } from './verify-number-panel';

const PANELS: Record<AuthModal, ComponentType> = {
  login: LoginPanel,
  register: RegisterPanel,
  mobileNumber: MobileNumberPanel,
  verifyNumber: VerifyNumberPanel,
  forgotpassword: ForgotPasswordPanel,
  resetpassword: ResetPasswordPanel,
};

export function AuthPanels(): ReactNode {
  const active = useAppSelector(selectAuthModal);
  const [first] = useState(active);
  const [isFollowing, setFollowing] = useState(false);
  if (active !== first && !isFollowing) setFollowing(true);

  const isReadApart = useIsReadApart();
  const Active = active && !isReadApart && PANELS[active];
  return <IsFollowingContext value={isFollowing}>{Active && <Active />}</IsFollowingContext>;
}
