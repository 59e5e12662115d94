import { CommitButton, Notice, TextField } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';
import type { Proof } from './use-two-factor';
import { AccountHint, PasswordInput } from '../password-input';
import styles from '../profile.module.css';
import { useRefusalText } from '../use-refusal-text';

const schema = object({
  password: string().required('PASSWORD_EMPTY'),
  code: string().trim().required('TWO_FACTOR_REQUIRED'),
});

export interface ProofFormProps {
  asks: (keyof Proof)[];
  submitLabel: string;
  /** Resolves to the refusal, if there is one. */
  onSubmit(proof: Proof): Promise<unknown>;
  onCancel(): void;
  children?: ReactNode;
}

/** Asks for the password, a code or both before a change to two-factor sign-in. */
export function ProofForm({ asks, submitLabel, onSubmit, onCancel, children }: ProofFormProps): ReactNode {
  const { t } = useTranslation('account');
  const refusalText = useRefusalText();
  const form = useFormik({
    initialValues: { password: '', code: '' },
    validationSchema: schema.pick(asks),
    onSubmit: async (proof, { setStatus }) => setStatus(await onSubmit(proof)),
  });
  const errors = form.submitCount > 0 ? form.errors : {};
  const takesRecoveryCode = asks.includes('password');

  return (
    <form className={styles.form} method="post" noValidate onSubmit={form.handleSubmit}>
      <AccountHint />
      {children}
      {asks.includes('password') && (
        <PasswordInput
          {...form.getFieldProps('password')}
          autoFocus
          label={t('twoFactor.password')}
          error={refusalText(errors.password)}
        />
      )}
      {asks.includes('code') && (
        <TextField
          {...form.getFieldProps('code')}
          required
          label={t(takesRecoveryCode ? 'twoFactor.anyCode' : 'twoFactor.code')}
          inputMode={takesRecoveryCode ? 'text' : 'numeric'}
          autoComplete="one-time-code"
          autoCapitalize="none"
          error={refusalText(errors.code)}
        />
      )}
      {form.status && <Notice tone="negative">{refusalText(form.status)}</Notice>}
      <div className={styles.actions}>
        <CommitButton type="submit" busy={form.isSubmitting}>
          {submitLabel}
        </CommitButton>
        <CommitButton variant="ghost" onClick={onCancel}>
          {t('twoFactor.cancel')}
        </CommitButton>
      </div>
    </form>
  );
}
