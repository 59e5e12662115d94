import type { Outcome } from '@pavilion/api-client';
import { notify } from '@pavilion/app-kit';
import type { BetReceipt } from '@pavilion/contract/betting';
import { amountToNumber } from '@pavilion/money';
import { priceToOdds, rateToNumber } from '@pavilion/odds';
import type { AppThunk } from '@pavilion/session';
import { placeBookmakerBet, placeFancyBet, placeMatchOddsBet } from '../api/commands';
import type { BetTerms } from './bet-terms';
import { pickOf, type SlipEntry } from './slip-state';
import type { SlipStore } from './use-slip';

interface Order {
  entry: SlipEntry;
  terms: BetTerms;
  delayMs: number;
  /** The slip stands beside the page, where its answer is seen. */
  isDocked: boolean;
  /** The player has gone to a page with no slip. */
  hasLeft(): boolean;
}

function send(slip: SlipStore, { entry, terms }: Order): AppThunk<Promise<Outcome<BetReceipt> | null>> {
  const { market, runner } = entry.selection;
  const pick = pickOf(entry);
  const options = {
    subject: pick,
    onStep: (step: 'sending' | 'slow') => slip.dispatch({ type: 'progressed', pick, placing: { step } }),
  };
  const bet = { marketId: market.marketId, type: terms.side, stake: amountToNumber(terms.stake) };
  const selectionId = runner?.selectionId ?? 0;
  if ('line' in terms)
    return placeFancyBet({ body: { ...bet, line: terms.line, rate: rateToNumber(terms.rate) } }, options);
  if ('rate' in terms)
    return placeBookmakerBet({ body: { ...bet, selectionId, rate: rateToNumber(terms.rate) } }, options);
  const body = { ...bet, selectionId, odds: priceToOdds(terms.price), ...(entry.keep && { keep: true }) };
  return placeMatchOddsBet({ body }, options);
}

function tellWithoutSlip(outcome: Outcome<BetReceipt>): void {
  if (outcome.step === 'done')
    notify({ kind: 'success', code: outcome.data.status === 'pending' ? 'BET_PENDING' : 'BET_PLACED' });
  else if (outcome.step === 'refused') notify({ kind: 'error', ...outcome.error });
  else notify({ kind: 'warning', code: 'OUTCOME_UNKNOWN' });
}

/** Sends one of the slip's bets, and shows its outcome on the slip or, failing that, in a toast. */
export const placeBet =
  (slip: SlipStore, order: Order): AppThunk<Promise<void>> =>
  async (dispatch) => {
    const outcome = await dispatch(send(slip, order));
    if (!outcome) return;

    const { entry, delayMs, isDocked, hasLeft } = order;
    const waiting = slip.getState();
    const placing =
      outcome.step === 'done'
        ? { ...outcome, data: { receipt: outcome.data, delayMs, startedAt: Date.now() } }
        : outcome;
    slip.dispatch({ type: 'progressed', pick: pickOf(entry), placing });

    const isGone = slip.getState() === waiting || hasLeft();
    if (!isGone && (isDocked || waiting.isOpen)) return;
    if (isGone || outcome.step === 'done') tellWithoutSlip(outcome);
    else slip.dispatch({ type: 'opened' });
  };
