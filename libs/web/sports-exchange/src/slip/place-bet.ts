import { newIdempotencyKey, SLOW_AFTER_MS } from '@pavilion/api-client';
import { notify } from '@pavilion/app-kit';
import type { BetReceipt, PlaceBet, PlaceBookmakerBet, PlaceFancyBet } from '@pavilion/contract/betting';
import { amountToNumber } from '@pavilion/money';
import { priceToOdds, rateToNumber } from '@pavilion/odds';
import { type AppThunk, selectToken } from '@pavilion/session';
import { type Outcome, sendOnce } from '../api/send-once';
import type { BetTerms } from './bet-terms';
import type { Placing, SlipEntry } from './slip-state';
import type { SlipStore } from './use-slip';

export interface Order {
  entry: SlipEntry;
  terms: BetTerms;
  delayMs: number;
  mayRepeat: boolean;
  /** The slip stands beside the page, where its answer is seen. */
  isDocked: boolean;
}

function requestFor({ entry, terms }: Order): {
  path: string;
  body: PlaceBet | PlaceBookmakerBet | PlaceFancyBet;
} {
  const { market, runner } = entry.selection;
  const bet = { marketId: market.marketId, type: terms.side, stake: amountToNumber(terms.stake) };
  const selectionId = runner?.selectionId ?? 0;
  if ('line' in terms)
    return { path: '/bet/fancy/odds', body: { ...bet, line: terms.line, rate: rateToNumber(terms.rate) } };
  if ('rate' in terms)
    return { path: '/bet/bookmaker/odds', body: { ...bet, selectionId, rate: rateToNumber(terms.rate) } };
  return {
    path: '/bet/match/odds',
    body: { ...bet, selectionId, odds: priceToOdds(terms.price), ...(entry.keep && { keep: true }) },
  };
}

function tellWithoutSlip(outcome: Outcome<BetReceipt>): void {
  if (outcome.step === 'refused') notify({ kind: 'error', ...outcome.refusal });
  else if (outcome.step === 'unconfirmed') notify({ kind: 'warning', code: 'BET_UNCONFIRMED' });
  else notify({ kind: 'success', code: outcome.reply.status === 'pending' ? 'BET_PENDING' : 'BET_PLACED' });
}

/** Sends one of the slip's bets, at most once however often it is pressed or repeated. */
export const placeBet =
  (slip: SlipStore, order: Order): AppThunk<Promise<void>> =>
  async (dispatch, getState) => {
    const {
      entry: { id },
      delayMs,
      mayRepeat,
      isDocked,
    } = order;
    const placingNow = (): Placing | undefined =>
      slip.getState().entries.find((each) => each.id === id)?.placing;
    const before = placingNow();
    slip.dispatch({ type: 'sent', id, key: newIdempotencyKey() });
    const sent = placingNow();
    if (!sent || sent === before || !('key' in sent)) return;

    const { key } = sent;
    const token = selectToken(getState());
    const slow = setTimeout(
      () => slip.dispatch({ type: 'answered', key, placing: { step: 'slow', key } }),
      SLOW_AFTER_MS,
    );
    const isRepeat = before?.step === 'unconfirmed';
    const outcome = await dispatch(sendOnce<BetReceipt>({ ...requestFor(order), key, isRepeat, mayRepeat }));
    clearTimeout(slow);
    if (selectToken(getState()) !== token) return;

    const waiting = slip.getState();
    const placing: Placing =
      outcome.step === 'done'
        ? { step: 'placed', receipt: outcome.reply, delayMs, at: Date.now() }
        : outcome.step === 'refused'
          ? outcome
          : { step: 'unconfirmed', key };
    slip.dispatch({ type: 'answered', key, placing });

    const wasRemoved = slip.getState() === waiting;
    if (!wasRemoved && (isDocked || waiting.isOpen)) return;
    if (wasRemoved || outcome.step === 'done') tellWithoutSlip(outcome);
    else slip.dispatch({ type: 'opened' });
  };
