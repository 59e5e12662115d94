import { isApiError } from '@pavilion/api-client/core';
import type { BankImport } from '@pavilion/contract/cashier';
import { Checkbox, type Column, Progress } from '@pavilion/ui-kit';
import { Check, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  ActionButton,
  BrandTag,
  formatNumber,
  messageOf,
  Muted,
  PagedTable,
  PlayerLink,
  Stack,
  StatusBadge,
  usePost,
} from '../../kit';
import { GatewaySum } from '../deposits/gateway-sum';
import { PaymentLink } from '../deposits/payment-link';
import styles from './bank-import.module.css';
import { usePages } from './use-pages';

type Match = BankImport['matches'][number];

const APPROVED = 'approved';

export function Matches({ matches }: { matches: readonly Match[] }): ReactElement {
  const approve = usePost('/admin/deposits/:id/approve');
  const [leftOut, setLeftOut] = useState<readonly number[]>(() =>
    matches.flatMap(({ caution, deposit }) => (caution ? deposit.id : [])),
  );
  /** For each deposit that was tried, `approved` or why not. */
  const [outcomes, setOutcomes] = useState<Record<number, string>>({});
  const tried = Object.keys(outcomes).length;
  const chosen = matches
    .map(({ deposit }) => deposit.id)
    .filter((id) => !leftOut.includes(id) && !outcomes[id]);

  /** One by one, so that each is an entry of the staff log, and one that was cancelled meanwhile stops no other. */
  async function approveChosen(): Promise<void> {
    for (const id of chosen) {
      const outcome = await approve({ params: { id } }).then(
        () => APPROVED,
        (error: unknown) =>
          isApiError(error) && error.status === 409 ? messageOf(error) : Promise.reject(error),
      );
      setOutcomes((earlier) => ({ ...earlier, [id]: outcome }));
    }
  }

  function choice({ deposit: { id } }: Match): ReactElement {
    if (outcomes[id])
      return outcomes[id] === APPROVED ? <StatusBadge status={APPROVED} /> : <Muted>{outcomes[id]}</Muted>;
    return (
      <Checkbox
        label="Approve"
        aria-label={`Approve deposit ${id}`}
        checked={!leftOut.includes(id)}
        onChange={({ target }) =>
          setLeftOut(target.checked ? leftOut.filter((each) => each !== id) : [...leftOut, id])
        }
      />
    );
  }

  const columns: Column<Match>[] = [
    { header: 'Line', cell: ({ line }) => line },
    { header: 'Date', cell: ({ date }) => date },
    {
      header: 'In the statement',
      primary: true,
      cell: ({ text, why, caution }) => (
        <>
          <span className={styles.text}>{text}</span>
          {caution ? <span className={styles.caution}>Check first: {caution}</span> : <Muted>{why}</Muted>}
        </>
      ),
    },
    { header: 'Matches', cell: ({ deposit }) => <PaymentLink inNewTab kind="deposit" id={deposit.id} /> },
    {
      header: 'Player',
      cell: ({ deposit }) => <PlayerLink id={deposit.playerId}>{deposit.username}</PlayerLink>,
    },
    { header: 'Brand', cell: ({ deposit }) => <BrandTag brandId={deposit.brandId} /> },
    { header: 'Amount', align: 'end', cell: ({ deposit }) => <GatewaySum payment={deposit} /> },
    { header: 'Decision', cell: choice },
  ];
  const count = `${formatNumber(chosen.length)} ${chosen.length === 1 ? 'deposit' : 'deposits'}`;
  const action = chosen.length > 0 && (
    <ActionButton
      variant="primary"
      icon={<Check />}
      label={`Approve ${count}`}
      question={`Approve ${count}?`}
      description="Each player is credited and notified at once. This cannot be undone."
      done="The chosen matches have been decided"
      run={approveChosen}
    />
  );

  return (
    <Stack>
      {tried > 0 && (
        <Progress
          label="Decided"
          value={tried}
          max={matches.length}
          valueText={`${tried} of ${matches.length}`}
        />
      )}
      <PagedTable
        paged={usePages(matches)}
        title={`Matches (${formatNumber(matches.length)})`}
        caption="Matches"
        action={action}
        columns={columns}
        rowKey={({ line }) => line}
        empty={{ icon: <SearchX />, title: 'No line matches a pending deposit' }}
      />
    </Stack>
  );
}
