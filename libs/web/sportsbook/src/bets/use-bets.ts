import type { SportsbookBet, SportsbookBetsQuery } from '@pavilion/contract/sportsbook';
import { useRealtimeEvent } from '@pavilion/realtime';
import { sportsbookApi } from '../api';
import { usePolling } from '../use-polling';

const POLL_MS = { pending: 700, open: 8000 } as const;

export interface LoadedBets {
  page?: { items: SportsbookBet[]; nextCursor: string | null };
  hasFailed: boolean;
  retry(): void;
}

/** A settlement comes with a notice. The end of a delay and a single leg's result do not, so those are polled for. */
export function useBets(query: SportsbookBetsQuery): LoadedBets {
  const known = sportsbookApi.endpoints.bookBets.useQueryState(query).currentData?.items ?? [];
  const waitingFor = (['pending', 'open'] as const).find((status) =>
    known.some((bet) => bet.status === status),
  );
  const { currentData, error, refetch } = sportsbookApi.useBookBetsQuery(
    query,
    usePolling(waitingFor ? POLL_MS[waitingFor] : 0),
  );
  const retry = (): void => void refetch();
  useRealtimeEvent('notified', retry);
  return { page: currentData, hasFailed: Boolean(error), retry };
}
