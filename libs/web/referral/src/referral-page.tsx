import { useAction } from '@pavilion/api-client';
import type { ReferralOffer, ReferralStats } from '@pavilion/contract/referral';
import { selectUser, useAppSelector } from '@pavilion/session';
import { Button, buttonClass, Card, Skeleton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { CircleOfFriends } from './art/circle-of-friends';
import { generateCode, statsQuery } from './endpoints';
import { Hero } from './hero';
import { Loaded } from './loaded';
import styles from './referral.module.css';
import { RegisterButton } from './register-button';
import { Results } from './results/results';
import { Totals } from './results/totals';
import { ShareCard } from './share/share-card';
import { Steps } from './steps';
import { LIVE, useLive } from './use-live';

function HowItWorks({ offer }: { offer: ReferralOffer }): ReactNode {
  const { t } = useTranslation('referral');
  const steps = (['share', 'play', 'earn'] as const).map((step) => ({
    title: t(`how.${step}.title`),
    text: t(`how.${step}.text`, { ...offer }),
  }));
  return (
    <Card title={t('how.title')}>
      <Steps steps={steps} />
      <p className={styles.footnote}>{t('how.rules')}</p>
    </Card>
  );
}

function Invitation({ stats }: { stats: ReferralStats }): ReactNode {
  const { t } = useTranslation('referral');
  const isDemo = useAppSelector(selectUser)?.isDemo;
  const generated = useAction(generateCode);
  const { standing, offer } = stats;
  const code = stats.referralCode ?? generated.data?.referralCode;

  function action(): ReactNode {
    if (isDemo) return <RegisterButton />;
    if (standing === 'affiliate') {
      return (
        <Link className={buttonClass({ size: 'lg' })} to="/affiliate">
          {t('hero.dashboard')}
        </Link>
      );
    }
    if (code || standing === 'paused') return null;
    return (
      <Button size="lg" busy={generated.isBusy} onClick={() => void generated.send()}>
        {t('hero.generate')}
      </Button>
    );
  }

  return (
    <>
      <Hero
        eyebrow={t('hero.eyebrow')}
        title={t(`hero.${standing}.title`, { ...offer })}
        lead={isDemo ? t('hero.demo') : t(`hero.${standing}.lead`)}
        art={<CircleOfFriends />}
      >
        {action()}
      </Hero>
      {code && (
        <div className={styles.columns}>
          {standing !== 'paused' && <ShareCard code={code} isNew={generated.step === 'done'} />}
          <Totals stats={stats} />
        </div>
      )}
      {offer && <HowItWorks offer={offer} />}
      {code && <Results stats={stats} />}
    </>
  );
}

export function ReferralPage(): ReactNode {
  const stats = useLive(statsQuery.useQuery(undefined, LIVE));
  const skeleton = [280, 300, 180].map((height) => <Skeleton key={height} height={height} />);
  return (
    <div className={styles.page}>
      <Loaded query={stats} skeleton={skeleton}>
        {(data) => <Invitation stats={data} />}
      </Loaded>
    </div>
  );
}
