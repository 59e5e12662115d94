import type { KycReview } from '@pavilion/contract/kyc';
import type { SeenBefore as Sighting } from '@pavilion/contract/risk';
import { Button, Notice } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import { PageLink, useGet } from '../../kit';
import styles from './kyc.module.css';

function Senders({ label, by, hiddenPlayers }: Omit<Sighting, 'field'> & { label: string }): ReactElement {
  return (
    <p className={styles.senders}>
      {label}:
      {by.map(({ username, requestId }) => (
        <PageLink key={requestId} to={`/kyc?id=${requestId}`}>
          {username}
        </PageLink>
      ))}
      {hiddenPlayers > 0 && (
        <span>{hiddenPlayers === 1 ? 'a player' : `${hiddenPlayers} players`} of another brand</span>
      )}
    </p>
  );
}

export function SeenBefore({ request: { id, sections } }: { request: KycReview }): ReactNode {
  const { data, error, refetch } = useGet('/admin/kyc/:id/seen-before', { params: { id } });
  if (error && !data) {
    const retry = (
      <Button variant="secondary" size="sm" onClick={refetch}>
        Try again
      </Button>
    );
    return (
      <Notice
        tone="negative"
        title="These documents could not be compared with other accounts’"
        action={retry}
      />
    );
  }
  if (!data?.items.length) return null;
  const fields = sections.flatMap((section) => section.fields);
  return (
    <Notice tone="warning" title="Another account has sent the same">
      {data.items.map(({ field, ...senders }) => (
        <Senders key={field} label={fields.find(({ name }) => name === field)?.label ?? field} {...senders} />
      ))}
    </Notice>
  );
}
