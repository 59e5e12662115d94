import type { StaffPlayer } from '@pavilion/contract/staff';
import { Button } from '@pavilion/ui-kit';
import { Ban, Scale, ShieldOff, SlidersHorizontal, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ActionButton, PanelButton, useCan, usePost } from '../../kit';
import { AdjustPanel } from './adjust-panel';
import { EraseButton } from './erase-button';
import { RestrictPanel } from './restrict-panel';

export function PlayerActions({ player }: { player: StaffPlayer }): ReactElement {
  const { id, username, blockedAt, hasTwoFactor } = player;
  const can = useCan();
  const [isAdjusting, setAdjusting] = useState(false);
  const block = usePost('/admin/players/:id/block');
  const unblock = usePost('/admin/players/:id/unblock');
  const resetTwoFactor = usePost('/admin/players/:id/reset-two-factor');
  const because = (reason: string): { params: { id: number }; body: { reason: string } } => ({
    params: { id },
    body: { reason },
  });
  return (
    <>
      {can('POST /admin/players/:id/adjustments') && (
        <Button variant="secondary" icon={<Scale />} onClick={() => setAdjusting(true)}>
          Adjust cash
        </Button>
      )}
      {can('POST /admin/players/:id/restrictions') && (
        <PanelButton
          variant="secondary"
          icon={<SlidersHorizontal />}
          panel={(close) => <RestrictPanel player={player} onClose={close} />}
        >
          Restrict
        </PanelButton>
      )}
      {hasTwoFactor && can('POST /admin/players/:id/reset-two-factor') && (
        <ActionButton
          needsReason
          label="Turn off two-factor"
          icon={<ShieldOff />}
          question={`Turn off two-factor sign-in for ${username}?`}
          description="Make sure first that it is the player who asks. They are told of it."
          done="Two-factor sign-in is off"
          run={(reason) => resetTwoFactor(because(reason))}
        />
      )}
      {!blockedAt && can('POST /admin/players/:id/block') && (
        <ActionButton
          needsReason
          label="Block"
          variant="danger"
          icon={<Ban />}
          question={`Block ${username}?`}
          description="Their sessions end and their unmatched bets are cancelled. Matched bets stand."
          done="Player blocked"
          run={(reason) => block(because(reason))}
        />
      )}
      {blockedAt && can('POST /admin/players/:id/unblock') && (
        <ActionButton
          needsReason
          label="Lift the block"
          icon={<Undo2 />}
          question={`Let ${username} sign in and stake again?`}
          done="Block lifted"
          run={(reason) => unblock(because(reason))}
        />
      )}
      {can('POST /admin/players/:id/erase') && <EraseButton player={player} />}
      {isAdjusting && <AdjustPanel player={player} onClose={() => setAdjusting(false)} />}
    </>
  );
}
