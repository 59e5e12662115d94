import { useAction } from '@pavilion/api-client';
import { notifyDone, useErrorText } from '@pavilion/app-kit';
import { OTP_DIGITS, passwordProblem, readablePhone } from '@pavilion/contract/accounts';
import { Button, Notice, OtpField } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';
import { challengeHeaders, resetPassword } from '../endpoints';
import { PasswordChecklist } from '../fields/password-checklist';
import { Resend } from '../fields/resend';
import { SecretField } from '../fields/secret-field';
import { useProblemText } from '../fields/use-problem-text';
import { ruled } from '../flow/rules';
import { digitsOf, keepInDraft, resettingNumber } from '../flow/tab-memory';
import { useAuthSettings } from '../flow/use-auth-settings';
import { useResetCode } from '../flow/use-reset-code';
import { useShowPanel } from '../flow/use-show-panel';
import { Panel } from './panel';
import { PanelLink } from './panel-link';

export function ResetPasswordPanel(): ReactNode {
  const { t } = useTranslation('auth');
  const problemText = useProblemText();
  const errorText = useErrorText();
  const settings = useAuthSettings();
  const show = useShowPanel();
  const code = useResetCode();
  const { pending } = code;
  const attempt = useAction(resetPassword);

  const form = useFormik({
    initialValues: { otp: '', password: '' },
    validationSchema: object({
      otp: string().required(),
      password: ruled((password) => passwordProblem(password, settings)),
    }),
    async onSubmit(values) {
      const outcome = await attempt.send({ body: values, headers: challengeHeaders(pending?.challengeId) });
      if (outcome?.step !== 'done') return;
      resettingNumber.remove();
      if (outcome.data?.username) keepInDraft({ login: outcome.data.username });
      notifyDone(t('reset.success'));
      show('login');
    },
  });
  const { otp, password } = form.values;
  const wasTried = form.submitCount > 0;
  const number = readablePhone(`+${digitsOf(pending)}`).replaceAll(' ', '\u00a0');

  return (
    <Panel
      title={t('reset.title')}
      description={pending ? t('reset.leadWithNumber', { number }) : t('reset.lead')}
      onSubmit={form.handleSubmit}
    >
      <OtpField
        required
        name="otp"
        label={t('otp.label')}
        length={OTP_DIGITS}
        value={otp}
        error={attempt.error && errorText(attempt.error)}
        onValueChange={(digits) => {
          if (attempt.error) attempt.reset();
          void form.setFieldValue('otp', digits);
        }}
      />
      <SecretField
        {...form.getFieldProps('password')}
        label={t('fields.newPassword')}
        autoComplete="new-password"
        error={problemText(wasTried && password !== '' && form.errors.password)}
      />
      {settings.strongPassword && <PasswordChecklist password={password} />}
      {wasTried && !(otp && password) && <Notice tone="negative">{t('errors.FIELDS_MANDATORY')}</Notice>}
      <Button type="submit" block size="lg" busy={form.isSubmitting}>
        {t('submit')}
      </Button>
      {pending && <Resend {...code} pending={pending} />}
      <PanelLink to="forgotpassword">{t(pending ? 'otp.changeNumber' : 'reset.askForCode')}</PanelLink>
    </Panel>
  );
}
