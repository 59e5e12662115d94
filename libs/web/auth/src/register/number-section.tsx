import { useErrorText } from '@pavilion/app-kit';
import { OTP_DIGITS, readablePhone } from '@pavilion/contract/accounts';
import { Badge, Button, Notice, OtpField } from '@pavilion/ui-kit';
import { ShieldCheck } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MobileField } from '../fields/mobile-field';
import { Resend } from '../fields/resend';
import { usePhoneReader } from '../fields/use-phone-reader';
import { useProblemText } from '../fields/use-problem-text';
import { digitsOf } from '../flow/tab-memory';
import { useAuthSettings } from '../flow/use-auth-settings';
import type { NumberCheck } from '../flow/use-number-check';
import styles from '../panels/panels.module.css';
import { WaysIn } from '../panels/ways-in';
import type { RegisterForm } from './use-register-form';

/** The register form's number: to be typed, awaiting its code, or verified. */
export function NumberSection({ form, check }: { form: RegisterForm; check: NumberCheck }): ReactNode {
  const { t } = useTranslation('auth');
  const problemText = useProblemText();
  const errorText = useErrorText();
  const { otpRequired } = useAuthSettings();
  const { mobileNumber, otpValue } = form.values;
  const { phone, problem } = usePhoneReader()(mobileNumber);
  const sent = otpRequired && phone && digitsOf(check.pending) === mobileNumber ? check.pending : undefined;
  const isTaken = form.refusalOf('mobileNumber') === 'PHONE_TAKEN';

  if (sent?.verifiedAt) {
    return (
      <div className={styles.group}>
        <div className={styles.verified} role="group" aria-label={t('fields.mobile')}>
          <ShieldCheck aria-hidden />
          <p>
            <b>{readablePhone(`+${mobileNumber}`)}</b>
            <Badge tone="positive">{t('register.verified')}</Badge>
          </p>
          <button type="button" className={styles.link} onClick={check.forget}>
            {t('register.change')}
          </button>
        </div>
        {isTaken && <Notice tone="negative">{problemText('PHONE_TAKEN')}</Notice>}
        {isTaken && <WaysIn />}
      </div>
    );
  }

  const send = (): void => void (phone && check.send(phone).then(() => form.setFieldValue('otpValue', '')));
  const verify = (): void => void (otpValue && !check.isVerifying && check.verify(otpValue));
  // Enter belongs to the step in hand, since the form itself cannot be submitted yet.
  function onKeyDownCapture(event: KeyboardEvent): void {
    const { name } = event.target as HTMLInputElement;
    if (event.key !== 'Enter' || !otpRequired) return;
    if (name === 'otpValue') verify();
    else if (name === 'mobileNumber' && !sent && !check.isSending) send();
  }

  return (
    <div className={styles.group} onKeyDownCapture={onKeyDownCapture}>
      <MobileField
        value={mobileNumber}
        error={problem === 'PHONE_COUNTRY' ? problemText(problem) : form.errorOf('mobileNumber')}
        onChange={(digits) => void form.setFieldValue('mobileNumber', digits)}
        onBlur={() => void (problem === 'PHONE_INVALID' && form.setFieldTouched('mobileNumber'))}
      />
      {isTaken && <WaysIn />}
      {otpRequired && !sent && (
        <Button
          block
          variant="secondary"
          busy={check.isSending}
          disabled={!phone || check.isSending}
          onClick={send}
        >
          {t('otp.send')}
        </Button>
      )}
      {sent && (
        <>
          <OtpField
            required
            autoFocus
            name="otpValue"
            label={t('otp.label')}
            length={OTP_DIGITS}
            value={otpValue}
            error={check.verifyError ? errorText(check.verifyError) : undefined}
            onValueChange={(digits) => {
              check.clearErrors();
              void form.setFieldValue('otpValue', digits);
            }}
          />
          <Button block busy={check.isVerifying} disabled={!otpValue} onClick={verify}>
            {t('otp.verify')}
          </Button>
          {check.verifyError?.code === 'PHONE_TAKEN' ? (
            <WaysIn />
          ) : (
            <Resend pending={sent} isSending={check.isSending} send={send} />
          )}
        </>
      )}
    </div>
  );
}
