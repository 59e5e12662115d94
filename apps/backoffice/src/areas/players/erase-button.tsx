import type { StaffPlayer } from '@pavilion/contract/staff';
import { Eraser, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton, useGet, usePost } from '../../kit';

const AT_ONCE =
  'This cannot be undone. Their details, documents and notes go now, and pending payments are cancelled. Amounts and bets stay in the books, with no name. An exclusion stays in force.';

const later = (years: number): string =>
  `Their account closes now, for good, and they can still sign in to withdraw. Their details go by themselves in ${years} ${years === 1 ? 'year' : 'years'}, once no money is left and nothing is open.`;

export function EraseButton({ player: { id, username } }: { player: StaffPlayer }): ReactNode {
  const { data } = useGet('/admin/players/:id/erasure', { params: { id } });
  const [erase, keep] = [usePost('/admin/players/:id/erase'), usePost('/admin/players/:id/keep')];
  if (!data) return null;
  const years = data.retentionYears;
  return data.erasure ? (
    <ActionButton
      needsReason
      label="Call off the erasure"
      icon={<Undo2 />}
      question={`Keep the records of ${username}?`}
      description="Their account stays closed. A new request starts the retention period again."
      done="Erasure called off"
      run={(reason) => keep({ params: { id }, body: { reason } })}
    />
  ) : (
    <ActionButton
      needsReason
      label="Erase"
      variant="danger"
      icon={<Eraser />}
      question={`Erase ${username}?`}
      description={years === null ? AT_ONCE : later(years)}
      reason={{ hint: 'It is kept, so do not say who they are.' }}
      done={years === null ? 'Player erased' : 'Account closed, and its erasure set'}
      run={(reason) => erase({ params: { id }, body: { reason } })}
    />
  );
}
