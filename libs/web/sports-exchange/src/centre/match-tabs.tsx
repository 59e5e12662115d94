import { useIsDesktop, useIsProviderMode } from '@pavilion/app-kit';
import { MatchBets, OpenBetCount } from '@pavilion/bet-slip';
import { type ListedMatch, useMatchState } from '@pavilion/realtime';
import { Tabs } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { ResultPanel } from '../results/result-panel';
import { CardPanel, CommentaryPanel } from './play-panels';
import styles from './centre.module.css';

/** In the address as `?tab=`. Without it, the first. */
type Tab = 'markets' | 'scorecard' | 'commentary' | 'bets';

interface MatchTabsProps {
  match: ListedMatch;
  /** The prices. Without them, or once the match is over, the first tab has the results. */
  markets?: ReactNode;
}

/** The views of one match, under its scoreboard. */
export function MatchTabs({ match, markets }: MatchTabsProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const [isDesktop, isProviderMode] = [useIsDesktop(), useIsProviderMode()];
  const [params, setParams] = useSearchParams();
  const { phase, score } = useMatchState(match);

  // Another provider has only markets and bets.
  const showsResults = !isProviderMode && (!markets || phase === 'finished');
  const tabs: { value: Tab; label: ReactNode }[] = [
    { value: 'markets', label: showsResults ? t('centre.tab.result') : t('centre.tab.markets') },
  ];
  if (!isProviderMode) {
    tabs.push({
      value: 'scorecard',
      label: score ? t(`centre.tab.card.${score.sport}`) : t('centre.tab.preview'),
    });
    if (score) tabs.push({ value: 'commentary', label: t(`centre.tab.play.${score.sport}`) });
  }
  if (!isDesktop)
    tabs.push({
      value: 'bets',
      label: (
        <>
          {t('centre.tab.bets')} <OpenBetCount gameId={match.gameId} />
        </>
      ),
    });
  const tab = tabs.find(({ value }) => value === params.get('tab'))?.value ?? 'markets';

  function open(next: Tab): void {
    const changed = new URLSearchParams(params);
    if (next === 'markets') changed.delete('tab');
    else changed.set('tab', next);
    // Back then leaves the match, however many tabs were looked at.
    setParams(changed, { replace: true });
  }

  const panels: Record<Tab, ReactNode> = {
    markets: showsResults ? (
      <>
        <ResultPanel match={match} />
        {isDesktop && <MatchBets gameId={match.gameId} />}
      </>
    ) : (
      markets
    ),
    scorecard: <CardPanel match={match} />,
    commentary: <CommentaryPanel match={match} />,
    bets: <MatchBets gameId={match.gameId} />,
  };
  if (tabs.length === 1) return markets;
  return (
    <Tabs
      label={t('centre.tab.label')}
      block={!isDesktop}
      className={styles.tabs}
      panelClassName={styles.panel}
      tabs={tabs}
      value={tab}
      onChange={open}
    >
      {panels[tab]}
    </Tabs>
  );
}
