import { useErrorText } from '@pavilion/app-kit';
import { OTP_DIGITS, readablePhone } from '@pavilion/contract/accounts';
import { Button, OtpField } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';
import { Resend } from '../fields/resend';
import { digitsOf } from '../flow/tab-memory';
import { useNumberCheck } from '../flow/use-number-check';
import { useShowPanel } from '../flow/use-show-panel';
import { Panel } from './panel';
import { PanelLink } from './panel-link';
import { Steps } from './steps';
import { WaysIn } from './ways-in';

const schema = object({ otp: string().required() });

export function VerifyNumberPanel(): ReactNode {
  const { t } = useTranslation('auth');
  const errorText = useErrorText();
  const show = useShowPanel();
  const check = useNumberCheck();
  const { pending } = check;
  const form = useFormik({
    initialValues: { otp: '' },
    validationSchema: schema,
    onSubmit: ({ otp }) => check.verify(otp),
  });

  // Also when the address is opened with no number to verify, or with one that is verified already.
  const next = !pending ? 'mobileNumber' : pending.verifiedAt ? 'register' : undefined;
  const moveOn = useEffectEvent(() => next && show(next));
  useEffect(() => void moveOn(), [next]);
  if (!pending) return null;

  const isTaken = check.verifyError?.code === 'PHONE_TAKEN';
  const missing = form.submitCount > 0 && form.errors.otp && t('otp.empty');
  return (
    <Panel
      title={t('verify.title')}
      description={t('verify.lead', {
        number: readablePhone(`+${digitsOf(pending)}`).replaceAll(' ', '\u00a0'),
      })}
      onSubmit={form.handleSubmit}
    >
      <Steps current="verify" />
      <OtpField
        required
        name="otp"
        label={t('otp.enter')}
        length={OTP_DIGITS}
        value={form.values.otp}
        error={check.verifyError ? errorText(check.verifyError) : missing}
        onValueChange={(otp) => {
          check.clearErrors();
          void form.setFieldValue('otp', otp);
        }}
      />
      <Button type="submit" block size="lg" busy={form.isSubmitting}>
        {t(form.isSubmitting ? 'verify.busy' : 'otp.verify')}
      </Button>
      {isTaken ? <WaysIn /> : <Resend {...check} pending={pending} />}
      <PanelLink to="mobileNumber">{t('otp.changeNumber')}</PanelLink>
    </Panel>
  );
}
