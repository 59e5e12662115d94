import { useBrand } from '@pavilion/app-kit';
import { MIN_AGE_YEARS } from '@pavilion/contract/kyc';
import { Button, Notice, TextField, type TextFieldProps } from '@pavilion/ui-kit';
import { type ChangeEvent, type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordChecklist } from '../fields/password-checklist';
import { SampleButton } from '../fields/sample-button';
import { SecretField } from '../fields/secret-field';
import { UsernameField } from '../fields/username-field';
import { digitsOf } from '../flow/tab-memory';
import { useAuthSettings } from '../flow/use-auth-settings';
import { useNumberCheck } from '../flow/use-number-check';
import { PageLink } from '../panels/page-link';
import { Panel } from '../panels/panel';
import { PanelLink } from '../panels/panel-link';
import styles from '../panels/panels.module.css';
import { Steps } from '../panels/steps';
import { NumberSection } from './number-section';
import { sampleAccount, sampleNumber } from './sample-account';
import type { RegisterField } from './schema';
import { useRegisterForm } from './use-register-form';

/** The classic form is the last step after the number. The newer one stands alone, and asks for more. */
export function RegisterPanel(): ReactNode {
  const { t } = useTranslation('auth');
  const { registration, phoneCountries } = useBrand();
  const isNewer = registration.form === 'newer';
  const { otpRequired, emailRequired, strongPassword } = useAuthSettings();
  const check = useNumberCheck();
  const form = useRegisterForm(check);
  const isNumberKnown = digitsOf(check.pending) === form.values.mobileNumber;
  const awaitsOtp = otpRequired && !(isNumberKnown && check.pending?.verifiedAt);

  // The code's field is gone once it is accepted, and the focus would go with it.
  const submitButton = useRef<HTMLButtonElement>(null);
  const wasJustVerified = !awaitsOtp && form.values.otpValue !== '';
  useEffect(() => {
    if (wasJustVerified) submitButton.current?.focus();
  }, [wasJustVerified]);

  // A field is judged from its first change, and not on leaving it, which would move what is being pressed.
  const bind = (field: RegisterField): Omit<TextFieldProps, 'label'> => ({
    name: field,
    value: form.values[field],
    error: form.errorOf(field),
    onChange(event: ChangeEvent) {
      void form.setFieldTouched(field, true, false);
      form.handleChange(event);
    },
  });

  const [samplePassword, setSamplePassword] = useState<string>();
  function fillWithSample(): void {
    const account = sampleAccount();
    // A number that was already sent a code stays.
    const sample = check.pending && isNumberKnown ? undefined : sampleNumber(phoneCountries);
    const mobileNumber = sample ?? form.values.mobileNumber;
    setSamplePassword(account.password);
    void form.setValues({ ...form.values, ...account, mobileNumber });
  }

  // The first mistake may have scrolled out of sight. An effect waits until the mistakes are drawn.
  const [tried, setTried] = useState<{ element: HTMLFormElement }>();
  useEffect(() => tried?.element.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus(), [tried]);

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    const element = event.currentTarget;
    event.preventDefault();
    await form.submitForm();
    setTried({ element });
  }

  return (
    <Panel
      title={t('register.title')}
      description={t(isNewer ? 'register.leadNewer' : 'register.lead')}
      onSubmit={submit}
    >
      {!isNewer && !awaitsOtp && check.pending && <Steps current="details" />}
      <SampleButton onClick={fillWithSample} />
      {samplePassword === form.values.password && (
        <Notice>{t('sample.password', { password: samplePassword })}</Notice>
      )}
      <TextField {...bind('name')} required autoFocus label={t('fields.name')} autoComplete="name" />
      {emailRequired && (
        <TextField {...bind('email')} required type="email" label={t('fields.email')} autoComplete="email" />
      )}
      <UsernameField {...bind('username')} />
      <div className={styles.group}>
        <SecretField {...bind('password')} label={t('fields.password')} autoComplete="new-password" />
        {strongPassword && <PasswordChecklist password={form.values.password} />}
      </div>
      <SecretField
        {...bind('confirmPassword')}
        label={t('fields.confirmPassword')}
        autoComplete="new-password"
      />
      <TextField
        {...bind('agent_code')}
        label={t('fields.agentCode')}
        autoComplete="off"
        spellCheck={false}
      />
      <NumberSection form={form} check={check} />
      <div className={styles.group}>
        <div className={styles.terms}>
          <p>{t('register.consent', { age: MIN_AGE_YEARS })}</p>
          <PageLink to="/terms">{t('register.terms')}</PageLink>
        </div>
        <Button
          ref={submitButton}
          type="submit"
          block
          size="lg"
          busy={form.isSubmitting}
          disabled={awaitsOtp || form.isSubmitting || check.isSending}
        >
          {t('submit')}
        </Button>
        {awaitsOtp && <p className={styles.note}>{t('register.verifyFirst')}</p>}
      </div>
      <PanelLink to="login" lead={t('haveAccount')}>
        {t('login.submit')}
      </PanelLink>
    </Panel>
  );
}
