import { useAction } from '@pavilion/api-client';
import { notify } from '@pavilion/app-kit';
import type { CashOutProgress } from '@pavilion/bet-slip';
import type { CashOut } from '@pavilion/contract/betting';
import { useRealtimeEvent } from '@pavilion/realtime';
import { useEffect, useEffectEvent, useState } from 'react';
import { useUnpushedInterval } from '../api/bets';
import { exchange } from '../api/client';
import { cashOut } from '../api/commands';

const cashOutQuery = exchange.get('/bet/cashout/:cashOutId', { provides: ['Bets'] });

type CashOutRequest = Parameters<typeof cashOut>[0]['body'];

export interface CashingOut extends CashOutProgress {
  /** After an unknown outcome it sends that request again, whatever it is given. */
  send(request: CashOutRequest | null): void;
}

/** The cash out once it is over: as answered, as pushed after the bet delay or, if that push was missed, as fetched. */
function useEnded(gameId: number, reply: CashOut | undefined): CashOut | undefined {
  const [heard, setHeard] = useState<CashOut>();
  const ended = [reply, heard].find(
    (each) => each?.cashOutId === reply?.cashOutId && each?.status !== 'pending',
  );
  const isPending = reply !== undefined && !ended;
  const { currentData: fetched } = cashOutQuery.useQuery(
    { params: { cashOutId: reply?.cashOutId ?? 0 } },
    { skip: !isPending, pollingInterval: useUnpushedInterval(gameId, isPending) },
  );
  if (isPending && fetched && fetched.status !== 'pending') setHeard(fetched);
  useRealtimeEvent('cash_out_ended', (pushed) => {
    if (isPending && pushed.cashOutId === reply.cashOutId) setHeard(pushed);
  });
  return ended;
}

/** Sends a cash out and follows it through the bet delay. */
export function useCashOut(gameId: number, marketId: number, onDone: () => void): CashingOut {
  const action = useAction(cashOut, { subject: marketId });
  const [sent, setSent] = useState<{ body: CashOutRequest; at: number }>();
  const ended = useEnded(gameId, action.data);
  const isPending = action.step === 'done' && !ended;
  const isUnknown = action.step === 'unknown';

  const finish = useEffectEvent(() => void (ended?.status === 'done' && onDone()));
  useEffect(() => finish(), [ended]);

  return {
    isBusy: action.isBusy || isPending,
    isUnknown,
    waitingSince: isPending && sent ? sent.at : null,
    refusal: action.step === 'refused' ? action.error : (ended?.failure ?? null),
    send(request) {
      const body = isUnknown ? sent?.body : request;
      if (!body) return;
      setSent({ body, at: Date.now() });
      // The end of a delay is the server's to tell, since by then the player may be anywhere.
      void action.send({ body }).then((outcome) => {
        if (outcome?.data?.status === 'done')
          notify({ kind: 'success', code: 'CASHED_OUT', params: { profit: outcome.data.profit } });
      });
    },
  };
}
