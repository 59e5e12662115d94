import type { Market } from '@pavilion/contract/matches';
import { useMarketState } from '@pavilion/realtime';
import { Skeleton } from '@pavilion/ui-kit';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useLightTexts } from '../light/use-light-texts';
import { Link, useNavigate } from 'react-router-dom';
import { matchPath, type OnPick } from '../prices/selection';
import { useLeadingMatches } from './leading-matches';
import styles from './list.module.css';
import { MatchCard } from './match-card';
import { MatchList } from './match-list';

/** The landing page has no slip, so a price leads to its match's page, which puts it on the slip there. */
function usePickOnMatchPage(): OnPick {
  const navigate = useNavigate();
  return (pick) => void navigate(matchPath(pick.match.gameId), { state: { pick } });
}

/** Longer than a goal or a wicket suspends a market, so that the card does not change at each. */
const PATIENCE_MS = 15_000;

function WhileShut({ market, lookAgain }: { market: Market; lookAgain(): void }): null {
  const { status } = useMarketState(market);
  const isShut = status === 'suspended' || status === 'closed';
  const look = useEffectEvent(lookAgain);
  useEffect(() => {
    const timer = isShut ? setInterval(look, PATIENCE_MS) : undefined;
    return () => clearInterval(timer);
  }, [isShut]);
  return null;
}

/** The first match that takes bets. With none, the first of all keeps the place filled. */
export function FeaturedMatch(): ReactNode {
  const onPick = usePickOnMatchPage();
  const { data, error, retry } = useLeadingMatches();
  const match = data?.find(({ markets }) => markets[0]?.status === 'open') ?? data?.[0];
  if (!match && (data || error)) return null;
  return (
    <div className={styles.featured}>
      {match ? <MatchCard key={match.gameId} match={match} onPick={onPick} featured /> : <Skeleton />}
      {match?.markets[0] && <WhileShut market={match.markets[0]} lookAgain={retry} />}
    </div>
  );
}

export function TopMatches({ limit, onPick }: { limit: number; onPick: OnPick }): ReactNode {
  const t = useLightTexts();
  const matches = useLeadingMatches();
  return (
    <MatchList
      matches={{ ...matches, data: matches.data?.slice(0, limit) }}
      onPick={onPick}
      empty={<p className={styles.note}>{t('list.none')}</p>}
      action={<Link to="/sports">{t('list.all')}</Link>}
    />
  );
}

export function LandingMatches(): ReactNode {
  return <TopMatches limit={5} onPick={usePickOnMatchPage()} />;
}
