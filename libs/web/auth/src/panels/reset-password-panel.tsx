import { useErrorText } from '@pavilion/app-kit';
import { OTP_DIGITS, passwordProblem, readablePhone } from '@pavilion/contract/accounts';
import { Button, Notice, OtpField } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';
import { PasswordChecklist } from '../fields/password-checklist';
import { Resend } from '../fields/resend';
import { SecretField } from '../fields/secret-field';
import { useProblemText } from '../fields/use-problem-text';
import { ruled } from '../flow/rules';
import { digitsOf } from '../flow/tab-memory';
import { useAuthSettings } from '../flow/use-auth-settings';
import { usePasswordReset } from '../flow/use-password-reset';
import { useResetCode } from '../flow/use-reset-code';
import { PageLink } from './page-link';
import { Panel } from './panel';
import { PanelLink } from './panel-link';

export function ResetPasswordPanel(): ReactNode {
  const { t } = useTranslation('auth');
  const problemText = useProblemText();
  const errorText = useErrorText();
  const settings = useAuthSettings();
  const code = useResetCode();
  const { pending } = code;
  const attempt = usePasswordReset(pending);

  const form = useFormik({
    initialValues: { otp: '', password: '' },
    validationSchema: object({
      otp: string().required(),
      password: ruled((password) => passwordProblem(password, settings)),
    }),
    onSubmit: (values) => attempt.send(values),
  });
  const { otp, password } = form.values;
  const isBlocked = attempt.error?.code === 'PLAYER_BLOCKED';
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
        error={attempt.error && !isBlocked && errorText(attempt.error)}
        onValueChange={(digits) => {
          attempt.clearError();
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
      {isBlocked && (
        <Notice tone="negative" action={<PageLink to="/contactus">{t('reset.support')}</PageLink>}>
          {t('errors.PLAYER_BLOCKED')}
        </Notice>
      )}
      <Button type="submit" block size="lg" busy={form.isSubmitting}>
        {t('submit')}
      </Button>
      {pending && <Resend {...code} pending={pending} />}
      <PanelLink to="forgotpassword">{t(pending ? 'otp.changeNumber' : 'reset.askForCode')}</PanelLink>
    </Panel>
  );
}
