import { PasswordField, type TextFieldProps } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function SecretField(props: Omit<TextFieldProps, 'type' | 'trailing'>): ReactNode {
  const { t } = useTranslation('auth');
  return <PasswordField required showText={t('fields.show')} hideText={t('fields.hide')} {...props} />;
}
