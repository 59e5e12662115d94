import { TextField, type TextFieldProps } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function UsernameField(props: Omit<TextFieldProps, 'label'>): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <TextField
      required
      label={t('fields.username')}
      autoComplete="username"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      {...props}
    />
  );
}
