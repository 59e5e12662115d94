import { Button, Card, EmptyState, Notice } from '@pavilion/ui-kit';
import { IdCard } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loaded, type PlayerPanelProps, Stack, useGet } from '../../kit';
import { KycReview } from './kyc-review';

/** It keeps to the request that it opened with, so a newer one cannot come under the same Approve. */
function HeldRequest({ id: latestId }: { id: number }): ReactElement {
  const [id, setId] = useState(latestId);
  const review = useGet('/admin/kyc/:id', { params: { id } });
  const open = (
    <Button variant="secondary" size="sm" onClick={() => setId(latestId)}>
      Open it
    </Button>
  );
  return (
    <Stack>
      {id !== latestId && <Notice title="The player has sent a newer request" action={open} />}
      <Loaded query={review}>{(request) => <KycReview key={id} request={request} />}</Loaded>
    </Stack>
  );
}

/** The player's latest request, which lists the earlier ones. */
export function KycPanel({ player }: PlayerPanelProps): ReactElement {
  const latest = useGet('/admin/kyc', { query: { playerId: player.id, limit: 1 } });
  return (
    <Loaded query={latest}>
      {({ items: [request] }) =>
        request ? (
          <HeldRequest id={request.id} />
        ) : (
          <Card>
            <EmptyState
              icon={<IdCard />}
              title="Not verified"
              description="This player has sent no documents."
            />
          </Card>
        )
      }
    </Loaded>
  );
}
