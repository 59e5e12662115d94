import type { StaffMarket } from '@pavilion/contract/betting';
import type { MatchPhase } from '@pavilion/contract/matches';
import { Badge } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { inWords } from '../../kit';
import styles from './markets.module.css';

export function PhaseBadge({ phase }: { phase: MatchPhase }): ReactElement {
  return (
    <Badge tone={phase === 'in_play' ? 'live' : phase === 'upcoming' ? 'info' : 'neutral'}>
      {inWords(phase)}
    </Badge>
  );
}

export function MarketBadge({ market }: { market: StaffMarket }): ReactElement {
  if (market.review !== null) return <Badge tone="negative">Needs a result</Badge>;
  if (market.suspendedByStaff) return <Badge tone="warning">Suspended by staff</Badge>;
  if (market.suspendedFor === 'ball_running') return <Badge>Ball running</Badge>;
  return market.status === 'open' ? (
    <Badge tone="positive">Open</Badge>
  ) : (
    <Badge tone="warning">Suspended by the feed</Badge>
  );
}

export function MatchLink({ gameId, name }: { gameId: number; name: string }): ReactElement {
  return (
    <Link className={styles.link} to={`/markets/${gameId}`}>
      {name}
    </Link>
  );
}
