import { refreshProfile, useAction } from '@pavilion/api-client';
import { notifyDone, useBrand, useFormat, useIsProviderMode } from '@pavilion/app-kit';
import { accountRulesOf, confirmationProblem, passwordProblem } from '@pavilion/contract/accounts';
import { selectProfile, useAppDispatch, useAppSelector } from '@pavilion/session';
import { Card, CommitButton, Notice } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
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
  const format = useFormat();
  const dispatch = useAppDispatch();
  const changedAt = useAppSelector(selectProfile)?.passwordChangedAt;
  const { send, step, error, isBusy, reset } = useAction(updatePassword);
  // After a lost reply, the profile's date tells whether the change was made.
  const [unanswered, setUnanswered] = useState<{ changedAt?: string }>();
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
    async onSubmit(values, { setFieldError }) {
      const outcome = await send({ body: values });
      if (outcome?.error?.code === 'WRONG_PASSWORD') setFieldError('oldPassword', outcome.error.code);
      if (outcome?.step === 'done') finish();
      if (outcome?.step === 'unknown') setUnanswered({ changedAt });
      if (outcome && (outcome.step !== 'refused' || unanswered)) await dispatch(refreshProfile());
    },
  });

  function finish(): void {
    setUnanswered(undefined);
    reset();
    form.resetForm();
    notifyDone(t('password.changed'));
  }
  const wentThrough = unanswered !== undefined && unanswered.changedAt !== changedAt && !isBusy;
  const onWentThrough = useEffectEvent(finish);
  useEffect(() => {
    if (wentThrough) onWentThrough();
  }, [wentThrough]);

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
        {step === 'unknown' && <Notice tone="warning">{t('password.unanswered')}</Notice>}
        {step === 'refused' && !isOldWrong && <Notice tone="negative">{refusalText(error)}</Notice>}
        {changedAt && (
          <p className={styles.hint}>{t('password.changedAt', { when: format.dateTime(changedAt) })}</p>
        )}
        <div className={styles.actions}>
          <CommitButton type="submit" busy={form.isSubmitting}>
            {t('password.submit')}
          </CommitButton>
        </div>
      </form>
    </Card>
  );
}
