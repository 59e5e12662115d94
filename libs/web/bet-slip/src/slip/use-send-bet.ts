import { type Outcome, useHasLeft } from '@pavilion/api-client';
import { notify, useIsDesktop } from '@pavilion/app-kit';
import { useAppDispatch } from '@pavilion/session';
import { useTexts } from '../use-texts';
import { type BetRequest, pickOf, type SlipEntry } from './slip-entry';
import { useSlipStore } from './use-slip';

/** Sends one of the slip's bets under a key of its own, and shows its outcome on the slip or, failing that, in a toast. */
export function useSendBet(): (entry: SlipEntry, request: BetRequest<unknown>) => Promise<void> {
  const t = useTexts();
  const dispatch = useAppDispatch();
  const slip = useSlipStore();
  const isDocked = useIsDesktop();
  const hasLeft = useHasLeft();

  function tell(outcome: Outcome<unknown>, delayMs: number): void {
    if (outcome.step === 'done')
      notify({ kind: 'success', message: t(delayMs > 0 ? 'placing.pending' : 'placing.done') });
    else if (outcome.step === 'refused') notify({ kind: 'error', ...outcome.error });
    else notify({ kind: 'warning', code: 'OUTCOME_UNKNOWN' });
  }

  return async (entry, request) => {
    const pick = pickOf(entry);
    const { delayMs } = request;
    const outcome = await dispatch(
      request.send({
        subject: pick,
        onStep: (step) => slip.dispatch({ type: 'progressed', pick, request, placing: { step } }),
      }),
    );
    if (!outcome) return;

    const before = slip.getState();
    const placing =
      outcome.step === 'done'
        ? { ...outcome, data: { receipt: outcome.data, delayMs, startedAt: Date.now() } }
        : outcome;
    slip.dispatch({ type: 'progressed', pick, request, placing });

    const isGone = slip.getState() === before || hasLeft();
    if (!isGone && (isDocked || before.isOpen)) return;
    if (isGone || outcome.step === 'done') tell(outcome, delayMs);
    else slip.dispatch({ type: 'opened' });
  };
}
