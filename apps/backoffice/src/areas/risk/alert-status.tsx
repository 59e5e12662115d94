import type { Alert } from '@pavilion/contract/risk';
import { Badge } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { inWords } from '../../kit';

const NAMES_SHOWN = 3;

export function namesIn({ players, hiddenPlayers }: Alert): string {
  const names = players.slice(0, NAMES_SHOWN).map(({ username }) => username);
  const more = players.length + hiddenPlayers - names.length;
  return names.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export function AlertStatus({ alert: { review, players } }: { alert: Alert }): ReactNode {
  if (review)
    return (
      <Badge tone={review.outcome === 'confirmed' ? 'negative' : undefined}>
        {inWords(review.outcome ?? 'closed')}
      </Badge>
    );
  return players.some(({ isHeld }) => isHeld) ? (
    <Badge tone="warning">Holds payouts</Badge>
  ) : (
    <Badge tone="info">Open</Badge>
  );
}
