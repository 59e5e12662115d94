import type { PaymentRecord } from '@pavilion/contract/cashier';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { historyQueries } from '../api/endpoints';

interface OpenTransfer {
  query: { currentData?: unknown; error?: unknown; refetch(): unknown };
  /** The one in the address, or else the latest by this method, so that a reload never asks for a second. */
  deposit?: PaymentRecord;
  /** The deposit that was asked for, or was on screen, no longer waits. */
  hasEnded: boolean;
  show(deposit: PaymentRecord): void;
  startAnother(): void;
}

type Choice = { id: number; deposit?: PaymentRecord; listedBefore?: unknown } | 'another';

/** The pending deposit whose payment details a method's page shows. */
export function useOpenTransfer(code: string): OpenTransfer {
  const [search, setSearch] = useSearchParams();
  const query = historyQueries.deposit.useQuery({ query: { status: 'pending' } });
  const [choice, choose] = useState<Choice | undefined>(() =>
    search.has('id') ? { id: Number(search.get('id')) } : undefined,
  );
  const page = query.currentData;
  const pending = page?.items.filter(({ mode }) => mode === code) ?? [];
  if (!choice && pending[0]) choose({ id: pending[0].id });

  const chosen = choice === 'another' ? undefined : choice;
  // A new deposit is in the list only once that has been fetched again.
  const fresh = chosen?.listedBefore === page ? chosen?.deposit : undefined;
  const deposit = pending.find(({ id }) => id === chosen?.id) ?? fresh;
  return {
    query,
    deposit,
    hasEnded: Boolean(chosen && page && !deposit && !query.isFetching),
    show: (opened) => choose({ id: opened.id, deposit: opened, listedBefore: page }),
    startAnother() {
      choose('another');
      setSearch({}, { replace: true });
    },
  };
}
