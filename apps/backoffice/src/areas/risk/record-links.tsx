import type { Alert, AlertRecord } from '@pavilion/contract/risk';
import type { ReactNode } from 'react';
import { inWords, PageLink, useCan } from '../../kit';
import { CounterpartiesButton } from '../markets/counterparties';
import styles from './risk.module.css';

function RecordLink({ kind, id, playerId, owner }: AlertRecord & { owner?: string }): ReactNode {
  const can = useCan();
  const whose = owner ? ` (${owner})` : '';
  if (kind === 'bet') return <CounterpartiesButton betId={id} label={`Bet #${id}${whose}`} />;
  if (kind === 'market') return <PageLink to={`/market-bets/${id}`}>All bets in market #{id}</PageLink>;
  if (kind === 'kyc')
    return (
      <PageLink to={`/kyc?id=${id}`}>
        Identity check #{id}
        {whose}
      </PageLink>
    );
  // The queues of payments are finance's. Others see them in the player's statement.
  const to = can(`GET /admin/${kind}s`) ? `/${kind}s?id=${id}` : `/players/${playerId}?tab=statement`;
  return (
    <PageLink to={to}>
      {inWords(kind)} #{id}
      {whose}
    </PageLink>
  );
}

export function RecordLinks({
  records,
  players,
}: {
  records: AlertRecord[];
  players: Alert['players'];
}): ReactNode {
  if (records.length === 0) return null;
  const ownerOf = ({ playerId }: AlertRecord): string | undefined =>
    players.length > 1 ? players.find(({ id }) => id === playerId)?.username : undefined;
  return (
    <div className={styles.records}>
      {records.map((record) => (
        <RecordLink key={`${record.kind} ${record.id}`} {...record} owner={ownerOf(record)} />
      ))}
    </div>
  );
}
