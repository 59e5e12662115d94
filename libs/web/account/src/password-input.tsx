import { selectUser, useAppSelector } from '@pavilion/session';
import { PasswordField, type PasswordFieldProps } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function PasswordInput(props: Omit<PasswordFieldProps, 'showText' | 'hideText'>): ReactNode {
  const { t } = useTranslation('account');
  const texts = { showText: t('password.show'), hideText: t('password.hide') };
  return <PasswordField required autoComplete="current-password" {...texts} {...props} />;
}

/** Tells a password manager which entry a form is about. */
export function AccountHint(): ReactNode {
  return <input hidden readOnly autoComplete="username" value={useAppSelector(selectUser)?.username ?? ''} />;
}
