import { useIsDesktop } from '@pavilion/app-kit';
import { MatchBets } from '@pavilion/bet-slip';
import type { Market } from '@pavilion/contract/matches';
import { type ListedMatch, SlowOffScreen, useMarkets, useWatchMatch } from '@pavilion/realtime';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFetchLimits } from '../api/limits';
import { useMatches } from '../api/matches';
import { MatchTabs } from '../centre/match-tabs';
import { FancyCard } from '../fancy/fancy-card';
import { MatchGroup } from '../list/match-group';
import styles from '../page.module.css';
import { Scoreboard } from '../score/scoreboard';
import { OneClick } from '../slip/one-click';
import { usePickForSlip } from '../slip/use-slip';
import { LiveTv } from '../tv/live-tv';
import { MarketCard } from './market-card';

const MATCHES_SHOWN = 3;

/** Where to go next from a match's page. */
function OtherMatches({ gameId }: { gameId: number }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const onPick = usePickForSlip();
  const others = useMatches().data?.filter((match) => match.gameId !== gameId && match.phase !== 'finished');
  if (!others?.length) return null;
  return <MatchGroup title={t('match.others')} matches={others.slice(0, MATCHES_SHOWN)} onPick={onPick} />;
}

/** A match's main market, bookmaker, fancy and the rest. A tick renders none of this. */
function Markets({ match }: { match: ListedMatch }): ReactNode {
  const isDesktop = useIsDesktop();
  const markets = useMarkets(match);
  const ofKind = (kind: Market['kind']): Market[] => markets.filter((market) => market.kind === kind);
  const [traded, bookmaker, fancy] = [ofKind('match_odds'), ofKind('bookmaker'), ofKind('fancy')];
  const card = (market: Market, isCompact = false): ReactNode => (
    <SlowOffScreen key={market.marketId}>
      <MarketCard match={match} market={market} isCompact={isCompact} />
    </SlowOffScreen>
  );
  // On a phone, what stands above the fancy markets gives them room.
  const leading = (market: Market): ReactNode => card(market, !isDesktop && fancy.length > 0);

  return (
    <>
      {traded.slice(0, 1).map(leading)}
      {/* Open, as it starts here, it would push the main market off the first screen. */}
      {isDesktop && <LiveTv match={match} />}
      {bookmaker.slice(0, 1).map(leading)}
      {fancy.length > 0 && <FancyCard match={match} markets={fancy} />}
      {[...bookmaker.slice(1), ...traded.slice(1)].map((market) => card(market))}
      {isDesktop ? <MatchBets gameId={match.gameId} /> : <OneClick className={styles.panel} />}
      {/* Under a list that grows, their prices would move. */}
      {fancy.length === 0 && <OtherMatches gameId={match.gameId} />}
    </>
  );
}

/** One match: its score, and under that its tabs. */
export function LiveMatch({ match }: { match: ListedMatch }): ReactNode {
  useWatchMatch(match.gameId);
  useFetchLimits(match.gameId);
  const isDesktop = useIsDesktop();
  return (
    <>
      <Scoreboard match={match} />
      {!isDesktop && <LiveTv match={match} only="video" />}
      <MatchTabs match={match} markets={<Markets match={match} />} />
    </>
  );
}

/** The same with results in place of prices, even while the match goes on. */
export function MatchResults({ match }: { match: ListedMatch }): ReactNode {
  useWatchMatch(match.gameId);
  return (
    <>
      <Scoreboard match={match} />
      <MatchTabs match={match} />
    </>
  );
}
