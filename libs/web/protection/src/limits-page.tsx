import { LIMIT_KINDS, type ProtectionState } from '@pavilion/contract/protection';
import { Card, ErrorState, Notice, PageHeading, Skeleton, Tabs } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { ActivityCard } from './activity/activity-card';
import { Breaks } from './breaks/breaks';
import { useProtection } from './endpoints';
import { ChooseLimits } from './limits/choose-limits';
import { LimitCard } from './limits/limit-card';
import { BreakNotice, NextStep } from './prompts/prompt';
import styles from './protection.module.css';
import { RealityCheckCard } from './sitting/reality-check-card';

const TABS = ['limits', 'breaks', 'activity'] as const;
type Tab = (typeof TABS)[number];

/** An address may name a tab, or a card on one. */
const TAB_OF_HASH: Record<string, Tab> = {
  '#breaks': 'breaks',
  '#time-out': 'breaks',
  '#exclusion': 'breaks',
  '#close': 'breaks',
  '#activity': 'activity',
};

function Limits({ state }: { state: ProtectionState }): ReactNode {
  const { t } = useTranslation('protection');
  return (
    <>
      <p className={styles.muted}>{t('limits.rule')}</p>
      <div className={styles.cards}>
        {LIMIT_KINDS.map((kind) => (
          <LimitCard key={kind} kind={kind} state={state} />
        ))}
      </div>
      <RealityCheckCard minutes={state.realityCheckMinutes} />
    </>
  );
}

export function LimitsPage(): ReactNode {
  const { t } = useTranslation('protection');
  const { state, hasFailed, refresh } = useProtection();
  const navigate = useNavigate();
  const tab = TAB_OF_HASH[useLocation().hash] ?? 'limits';

  function panel(): ReactNode {
    if (tab === 'activity') return <ActivityCard />;
    if (state) return tab === 'limits' ? <Limits state={state} /> : <Breaks current={state.break} />;
    if (hasFailed) {
      return (
        <Card>
          <ErrorState title={t('failed')} retryLabel={t('retry')} onRetry={refresh} />
        </Card>
      );
    }
    return (
      <div className={styles.cards} role="status" aria-label={t('loading')}>
        {LIMIT_KINDS.map((kind) => (
          <Skeleton key={kind} height={320} />
        ))}
      </div>
    );
  }

  return (
    <div className={styles.page}>
      <PageHeading title={t('title')} description={t('lead')} />
      {state?.break && <BreakNotice current={state.break} />}
      {state?.inheritedExclusion && <Notice tone="info">{t('breaks.inherited')}</Notice>}
      {state &&
        !state.break &&
        (state.mustChooseLimits ? <ChooseLimits /> : <NextStep step={state.nextStep} />)}
      <Tabs
        label={t('title')}
        value={tab}
        onChange={(hash) => void navigate({ hash }, { replace: true })}
        tabs={TABS.map((value) => ({ value, label: t(`tabs.${value}`) }))}
        panelClassName={styles.panel}
      >
        {panel()}
      </Tabs>
    </div>
  );
}
