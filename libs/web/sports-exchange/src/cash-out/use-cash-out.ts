import { notify } from '@pavilion/app-kit';
import type { CashOut, CashOutRequest } from '@pavilion/contract/betting';
import { useEffect, useEffectEvent, useState } from 'react';
import { betsApi } from '../api/bets';
import type { Refusal } from '../api/send-once';
import { useCommand } from '../api/use-command';

const PENDING_POLL_MS = 1000;

const { useMarketCashOutQuery } = betsApi.injectEndpoints({
  endpoints: (build) => ({
    marketCashOut: build.query<CashOut, number>({
      query: (cashOutId) => ({ path: `/bet/cashout/${cashOutId}`, quiet: true }),
      providesTags: ['Bets'],
    }),
  }),
});

export interface CashingOut {
  isBusy: boolean;
  isUnconfirmed: boolean;
  /** When the bet delay began, while it lasts. */
  waitingSince: number | null;
  refusal: Refusal | null;
  send(request: CashOutRequest): Promise<void>;
}

/** Sends a cash out and follows it through the bet delay. */
export function useCashOut(onDone: () => void): CashingOut {
  const command = useCommand<CashOutRequest, CashOut>('/bet/cashout');
  const [sentAt, setSentAt] = useState(0);
  const [endedId, setEndedId] = useState(0);
  const { outcome } = command;
  const reply = outcome?.step === 'done' ? outcome.reply : null;
  const { currentData } = useMarketCashOutQuery(reply?.cashOutId ?? 0, {
    skip: reply?.status !== 'pending',
    pollingInterval: reply?.cashOutId === endedId ? 0 : PENDING_POLL_MS,
  });
  const latest = reply?.status === 'pending' ? (currentData ?? reply) : reply;
  const isPending = latest?.status === 'pending';
  if (latest && !isPending && endedId !== latest.cashOutId) setEndedId(latest.cashOutId);

  const tell = useEffectEvent(() => {
    if (latest?.status !== 'done') return;
    notify({ kind: 'success', code: 'CASHED_OUT', params: { profit: latest.profit } });
    onDone();
  });
  useEffect(() => tell(), [endedId]);

  return {
    isBusy: command.isBusy || isPending,
    isUnconfirmed: outcome?.step === 'unconfirmed',
    waitingSince: isPending ? sentAt : null,
    refusal: outcome?.step === 'refused' ? outcome.refusal : (latest?.failure ?? null),
    async send(request) {
      setSentAt(Date.now());
      await command.send(request);
    },
  };
}
