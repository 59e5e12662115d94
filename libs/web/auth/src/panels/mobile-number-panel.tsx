import { useBrand } from '@pavilion/app-kit';
import { Button } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MobileField } from '../fields/mobile-field';
import { SampleButton } from '../fields/sample-button';
import { useProblemText } from '../fields/use-problem-text';
import { useAuthSettings } from '../flow/use-auth-settings';
import { useNumberCheck } from '../flow/use-number-check';
import { useShowPanel } from '../flow/use-show-panel';
import { sampleNumber } from '../register/sample-account';
import { DemoOffer } from './demo-offer';
import { Panel } from './panel';
import { PanelLink } from './panel-link';
import styles from './panels.module.css';
import { Steps } from './steps';
import { useNumberForm } from './use-number-form';
import { WaysIn } from './ways-in';

/** The classic variant counts the steps ahead. The newer one leads with the brand, and offers the demo. */
export function MobileNumberPanel(): ReactNode {
  const { t } = useTranslation('auth');
  const problemText = useProblemText();
  const { registration, phoneCountries } = useBrand();
  const isNewer = registration.mobilePanel === 'newer';
  const { otpRequired } = useAuthSettings();
  const show = useShowPanel();
  const check = useNumberCheck({ resumes: false });
  const form = useNumberForm('register', async (phone) => {
    const { mobile, country_code, verifiedAt } = check.pending ?? {};
    if (verifiedAt && mobile === phone.national && country_code === phone.countryCode) show('register');
    else if (await check.send(phone)) show(otpRequired ? 'verifyNumber' : 'register');
  });
  const isTaken = check.sendError?.code === 'PHONE_TAKEN';
  const sample = sampleNumber(phoneCountries);

  function onChange(digits: string): void {
    check.clearErrors();
    form.field.onChange(digits);
  }

  return (
    <Panel
      title={t('mobile.title')}
      description={t(otpRequired ? 'mobile.leadWithOtp' : 'mobile.lead')}
      showcase={isNewer && <p className={styles.showcase}>{t('mobile.showcase')}</p>}
      onSubmit={form.submit}
    >
      {!isNewer && <Steps current="mobile" />}
      <MobileField
        {...form.field}
        autoFocus
        error={problemText(isTaken ? 'PHONE_TAKEN' : form.problem)}
        onChange={onChange}
      />
      {isTaken && <WaysIn />}
      <Button
        type="submit"
        block
        size="lg"
        busy={check.isSending}
        disabled={!form.isValid || check.isSending}
      >
        {t('mobile.next')}
      </Button>
      {sample && <SampleButton onClick={() => onChange(sample)} />}
      {isNewer && <DemoOffer />}
      <PanelLink to="login" lead={t('haveAccount')}>
        {t('login.submit')}
      </PanelLink>
    </Panel>
  );
}
