import type { StaffPlayer } from '@pavilion/contract/staff';
import { Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton, useCan, usePost } from '../../kit';

export function HoldButton({ player: { id, username, restrictions } }: { player: StaffPlayer }): ReactNode {
  const hold = usePost('/admin/players/:id/hold-withdrawals');
  const release = usePost('/admin/players/:id/release-withdrawals');
  if (!useCan()('POST /admin/players/:id/hold-withdrawals')) return null;
  return restrictions?.areWithdrawalsHeld ? (
    <ActionButton
      needsReason
      size="sm"
      label="End the hold"
      icon={<LockOpen />}
      question={`Let ${username} withdraw again?`}
      done="Hold ended"
      run={(reason) => release({ params: { id }, body: { reason } })}
    />
  ) : (
    <ActionButton
      needsReason
      size="sm"
      label="Hold withdrawals"
      icon={<Lock />}
      question={`Hold the withdrawals of ${username}?`}
      description="They cannot ask for one, and none can be approved or paid. They are told of the hold, but not your reason."
      done="Withdrawals are on hold"
      run={(reason) => hold({ params: { id }, body: { reason } })}
    />
  );
}
