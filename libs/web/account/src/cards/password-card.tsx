import { useAction } from '@pavilion/api-client';
import { notifyDone, useBrand, useIsProviderMode } from '@pavilion/app-kit';
import { accountRulesOf, confirmationProblem, passwordProblem } from '@pavilion/contract/accounts';
import { Button, Card, Notice } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { updatePassword } from '../endpoints';
import { AccountHint, PasswordInput } from '../password-input';
import styles from '../profile.module.css';
import { useRefusalText } from '../use-refusal-text';

const EMPTY = { oldPassword: '', newPassword: '', confirmPassword: '' };

export function PasswordCard(): ReactNode {
  const { t } = useTranslation('account');
  const refusalText = useRefusalText();
  const rules = accountRulesOf(useBrand().registration);
  const isProviderMode = useIsProviderMode();
  const { send, error } = useAction(updatePassword);
  const isOldWrong = error?.code === 'WRONG_PASSWORD';

  const form = useFormik({
    initialValues: EMPTY,
    validateOnBlur: false,
    validate: ({ oldPassword, newPassword, confirmPassword }) =>
      Object.fromEntries(
        Object.entries({
          oldPassword: oldPassword === '' && 'PASSWORD_EMPTY',
          newPassword: passwordProblem(newPassword, rules),
          confirmPassword: confirmationProblem(confirmPassword, newPassword),
        }).filter(([, problem]) => problem),
      ),
    async onSubmit(values, { resetForm, setFieldError }) {
      const outcome = await send({ body: values });
      if (outcome?.error?.code === 'WRONG_PASSWORD') setFieldError('oldPassword', outcome.error.code);
      if (outcome?.step !== 'done') return;
      resetForm();
      notifyDone(t('password.changed'));
    },
  });

  return (
    <Card icon={<KeyRound />} title={t('password.title')} description={!isProviderMode && t('password.text')}>
      <form className={styles.form} method="post" noValidate onSubmit={form.handleSubmit}>
        <AccountHint />
        {(Object.keys(EMPTY) as (keyof typeof EMPTY)[]).map((field) => (
          <PasswordInput
            key={field}
            {...form.getFieldProps(field)}
            label={t(`password.fields.${field}`)}
            autoComplete={field === 'oldPassword' ? 'current-password' : 'new-password'}
            hint={
              field === 'newPassword' && t(rules.strongPassword ? 'password.strongHint' : 'password.hint')
            }
            error={refusalText(form.submitCount > 0 && form.errors[field])}
          />
        ))}
        {error && !isOldWrong && <Notice tone="negative">{refusalText(error)}</Notice>}
        <div className={styles.actions}>
          <Button type="submit" busy={form.isSubmitting}>
            {t('password.submit')}
          </Button>
        </div>
      </form>
    </Card>
  );
}
