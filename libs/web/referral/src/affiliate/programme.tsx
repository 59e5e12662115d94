import type { AffiliateAccount, AffiliateProgramme } from '@pavilion/contract/referral';
import { buttonClass, Card } from '@pavilion/ui-kit';
import { type MouseEvent, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { GrowingAudience } from '../art/growing-audience';
import { Hero } from '../hero';
import { Steps } from '../steps';
import styles from './affiliate.module.css';
import { Application } from './application';
import { Calculator } from './calculator';
import { DealCards } from './deal-cards';
import { Owed } from './owed';
import { Questions } from './questions';

interface ProgrammeProps {
  programme: AffiliateProgramme;
  /** Left out for a visitor or a demo user. */
  account?: AffiliateAccount;
  onApplied: () => unknown;
}

/** Applying again hides nothing that an earlier agreement earned. */
const wasAffiliate = ({ application, finalMonths, totalOwed, totalPaid }: AffiliateAccount): boolean =>
  application?.status === 'ended' || finalMonths.length > 0 || totalOwed > 0 || totalPaid > 0;

export function Programme({ programme, account, onApplied }: ProgrammeProps): ReactNode {
  const { t } = useTranslation('referral');
  const application = useRef<HTMLElement>(null);
  const deal = account?.isPaused ? null : programme.deal;
  const closedLead = account?.isPaused ? t('hero.paused.lead') : t('programme.closed');
  const status = account?.application?.status;
  const steps = (['apply', 'share', 'paid'] as const).map((step) => ({
    title: t(`programme.steps.${step}.title`),
    text: t(`programme.steps.${step}.text`),
  }));

  function goToApplication(event: MouseEvent): void {
    event.preventDefault();
    application.current?.focus();
  }

  return (
    <>
      {account && wasAffiliate(account) && <Owed account={account} />}
      <Hero
        isTall
        eyebrow={t('programme.eyebrow')}
        title={t(deal ? 'programme.title' : 'programme.closedTitle')}
        lead={deal ? t('programme.lead') : closedLead}
        art={<GrowingAudience />}
      >
        {deal && (
          <a className={buttonClass({ size: 'lg' })} href="#apply" onClick={goToApplication}>
            {t(status === 'pending' ? 'programme.seeApplication' : 'programme.apply')}
          </a>
        )}
      </Hero>
      {deal && (
        <>
          <h2 className={styles.heading}>{t('programme.terms')}</h2>
          <DealCards deal={deal} />
          <Card title={t('how.title')}>
            <Steps steps={steps} />
          </Card>
          <h2 className={styles.heading}>{t('calculator.title')}</h2>
          <Calculator deal={deal} />
        </>
      )}
      <div className={styles.pair}>
        {deal && <Questions qualification={programme.qualification} />}
        {(deal || (status && status !== 'ended')) && (
          <Card
            ref={application}
            id="apply"
            tabIndex={-1}
            title={t('apply.title')}
            className={styles.application}
          >
            <Application
              account={account}
              isOpen={deal !== null}
              onApplied={async () => {
                await onApplied();
                application.current?.focus();
              }}
            />
          </Card>
        )}
      </div>
    </>
  );
}
