import { Card } from '@pavilion/ui-kit';
import { LockOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton, usePost, When } from '../../kit';

export function InheritedExclusion({ playerId, until }: { playerId: number; until: string }): ReactElement {
  const lift = usePost('/admin/players/:id/lift-inherited-exclusion');
  return (
    <Card
      title="Inherited exclusion"
      description={
        <>
          Another account with their phone number or documents is excluded until <When at={until} />.
        </>
      }
      action={
        <ActionButton
          label="Lift"
          size="sm"
          icon={<LockOpen />}
          needsReason
          question="Lift the inherited exclusion?"
          description="Only for a player who has proved that somebody else used their number. It frees this account alone, and any break of its own stays. The reason is logged, and the player can read it in the download of their data."
          run={(reason) => lift({ params: { id: playerId }, body: { reason } })}
          done="Inherited exclusion lifted"
        />
      }
    />
  );
}
