import { useAction } from '@pavilion/api-client';
import { notify, type ServerText } from '@pavilion/app-kit';
import type { CashOutProgress } from '@pavilion/bet-slip';
import type {
  SportsbookBet,
  SportsbookCashOut,
  SportsbookCashOutQuote,
  SportsbookCashOutRequest,
} from '@pavilion/contract/sportsbook';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { cashOut, cashOutQuotesQuery } from '../api';

const POLL_MS = 2000;

export interface BookCashOut extends CashOutProgress {
  /** Left out while it is not known, or may be out of date. */
  readonly quote?: SportsbookCashOutQuote;
  /** The latest that was asked for here, once it is paid. */
  readonly paid?: SportsbookCashOut;
  readonly delayMs: number;
  /** After an unknown outcome it sends that request again, whatever it is given. */
  send(request: SportsbookCashOutRequest | null): void;
}

/** Follows an open bet's quote, sends a cash out and follows it through the bet delay. All rows share one poll. */
export function useBookCashOut({ id, legs }: SportsbookBet): BookCashOut {
  const { t } = useTranslation('sportsbook');
  const { data, isError, refetch } = cashOutQuotesQuery.useQuery(
    {},
    { pollingInterval: POLL_MS, skipPollingIfUnfocused: true },
  );
  const action = useAction(cashOut, { subject: id });
  const [sent, setSent] = useState<{ body: SportsbookCashOutRequest; at: number }>();
  const known = data?.quotes.find(({ betId }) => betId === id);
  const reply = action.step === 'done' ? action.data : undefined;
  // The quotes say how it ended, and tell of one that was asked for before a reload.
  const latest = reply && reply.cashOutId > (known?.last?.cashOutId ?? 0) ? reply : known?.last;
  const own = latest?.cashOutId === reply?.cashOutId ? latest : undefined;
  const isPending = latest?.status === 'pending';
  const isUnknown = action.step === 'unknown';
  const failure: ServerText | null = own?.failure ? { message: t(`cashOut.failed.${own.failure}`) } : null;

  return {
    quote: isError || (own === reply && own?.status === 'done') ? undefined : known,
    paid: own?.status === 'done' ? own : undefined,
    delayMs: latest?.delayMs ?? 0,
    isBusy: action.isBusy || isPending,
    isUnknown,
    waitingSince: isPending && sent ? sent.at : null,
    refusal: action.step === 'refused' ? action.error : failure,
    send(request) {
      const body = isUnknown ? sent?.body : request;
      if (!body) return;
      setSent({ body, at: Date.now() });
      // The end of a delay is the server's to tell, since by then the player may be anywhere.
      void action.send({ body }).then((outcome) => {
        if (outcome?.step === 'refused') void refetch();
        if (outcome?.data?.status !== 'done') return;
        const subject = `${legs[0]?.event}${legs.length > 1 ? ` +${legs.length - 1}` : ''}`;
        notify({
          kind: 'success',
          code: 'SPORTSBOOK_CASHED_OUT',
          params: { subject, amount: outcome.data.amount },
        });
      });
    },
  };
}
