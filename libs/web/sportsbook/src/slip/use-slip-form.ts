import { useHasLeft } from '@pavilion/api-client';
import { useBrand, useFormat } from '@pavilion/app-kit';
import { type Placing, type SlipControl, useSlipControl } from '@pavilion/bet-slip';
import { eventKeyOf } from '@pavilion/contract/sportsbook';
import { selectWallet, useAppDispatch, useAppSelector } from '@pavilion/session';
import { placeSlip } from '../api';
import { useOffers } from '../live/use-offers';
import { choiceKey, type Placed, type SlipEvent, type SlipState, useSlip, useSlipStore } from './slip-state';
import { type Situation, type Summary, summarise } from './slip-summary';

export interface SlipForm {
  readonly state: SlipState;
  readonly situation: Situation;
  readonly summary: Summary;
  readonly control: SlipControl;
  send(event: SlipEvent): void;
}

/** Joins the slip's pure parts to the offers, the wallet and the server. */
export function useSlipForm(): SlipForm {
  const dispatch = useAppDispatch();
  const hasLeft = useHasLeft();
  const send = useSlipStore().dispatch;
  const state = useSlip((whole) => whole);
  const followed = state.placing.step === 'done' ? [] : state.choices;
  const situation = {
    ...useOffers(followed.map(({ marketKey }) => eventKeyOf(marketKey))),
    locale: useFormat().locale,
    limits: useBrand(),
    balance: useAppSelector(selectWallet)?.balance,
  };
  const summary = summarise(state, situation);

  async function place(): Promise<void> {
    // Asking again repeats the slip at the odds that it was sent with.
    const sent = (state.placing.step === 'unknown' && state.sent) || summary.slip;
    const progress = (placing: Placing<Placed>): void => send({ type: 'progressed', placing, sent });
    const outcome = await dispatch(
      placeSlip({ body: sent }, { hasLeft, onStep: (step) => progress({ step }) }),
    );
    if (outcome?.step === 'done') progress({ ...outcome, data: { bets: outcome.data.bets, at: Date.now() } });
    else if (outcome) progress(outcome);
  }

  const choicesNow = summary.lines.map(({ choice, odds }) => ({ ...choice, odds }));
  const control = useSlipControl({
    placings: [state.placing],
    offered: summary.moved.map(({ choice, odds }) => `${choiceKey(choice)} ${odds}`).join(),
    accept: () => send({ type: 'edited', change: { choices: choicesNow } }),
    send: () => void (summary.blocked || place()),
  });
  return { state, situation, summary, control, send };
}
