import type { StaffPlayer } from '@pavilion/contract/staff';
import { Notice } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import { formatDate, formatDateTime, formatMoney, useGet } from '../../kit';
import { PRODUCT_NAMES } from './restrict-panel';

function Restricted({ player: { restrictions, currency } }: { player: StaffPlayer }): ReactNode {
  if (!restrictions) return null;
  const { percent, max, bannedProducts, areWithdrawalsHeld } = restrictions;
  const sentences = [
    areWithdrawalsHeld && 'Withdrawals are on hold.',
    percent !== null && `They may stake ${percent}% of the usual maximum.`,
    max !== null && `Their largest stake is ${formatMoney(max, currency)}.`,
    bannedProducts.length > 0 && `Banned: ${bannedProducts.map((each) => PRODUCT_NAMES[each]).join(', ')}.`,
  ];
  return (
    <Notice tone="warning" title="Restricted">
      {sentences.filter(Boolean).join(' ')}
    </Notice>
  );
}

function Erasure({ id }: { id: number }): ReactNode {
  const erasure = useGet('/admin/players/:id/erasure', { params: { id } }).data?.erasure;
  if (!erasure) return null;
  const { askedBy, askedAt, dueAt, erasedAt, waitsFor } = erasure;
  const asked = `Asked for by ${askedBy} on ${formatDate(askedAt)}.`;
  if (erasedAt)
    return (
      <Notice title={`Erased on ${formatDate(erasedAt)}`}>
        {asked} Only amounts, bets and dates remain.
      </Notice>
    );
  return (
    <Notice tone="warning" title={`To be erased on ${formatDate(dueAt)}`}>
      {asked} The account is closed, and they can still withdraw.
      {waitsFor.length > 0 && ` It will wait for as long as ${waitsFor.join(', or ')}.`}
    </Notice>
  );
}

export function PlayerNotices({ player }: { player: StaffPlayer }): ReactElement {
  return (
    <>
      <Erasure id={player.id} />
      {player.blockedAt && (
        <Notice tone="negative" title="Blocked">
          By {player.blockedBy} on {formatDateTime(player.blockedAt)}. They can neither sign in nor stake.
        </Notice>
      )}
      <Restricted player={player} />
    </>
  );
}
