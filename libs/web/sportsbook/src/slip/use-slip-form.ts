import { newIdempotencyKey } from '@pavilion/api-client';
import { useBrand, useFormat } from '@pavilion/app-kit';
import { eventKeyOf } from '@pavilion/contract/sportsbook';
import {
  openAuthModal,
  selectIsSignedIn,
  selectWallet,
  useAppDispatch,
  useAppSelector,
} from '@pavilion/session';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useOffers } from '../live/use-offers';
import { sendSlip } from './send-slip';
import { isLocked, type SlipEvent, type SlipState, useSlip, useSlipStore } from './slip-state';
import { type Summary, summarise } from './slip-summary';

export interface SlipForm {
  readonly state: SlipState;
  readonly summary: Summary;
  /** What the main button does now. */
  readonly action: 'logIn' | 'acceptOdds' | 'place' | 'retry';
  readonly stakeError?: string;
  send(event: SlipEvent): void;
  submit(): void;
}

export function useSlipForm(): SlipForm {
  const { t } = useTranslation('sportsbook');
  const dispatch = useAppDispatch();
  const store = useSlipStore();
  const state = useSlip((whole) => whole);
  const limits = useBrand();
  const { locale } = useFormat();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const balance = useAppSelector(selectWallet)?.balance;
  const [wasTried, setTried] = useState(false);

  const followed = state.placing.step === 'placed' ? [] : state.choices;
  const { offers, isStale } = useOffers(followed.map(({ marketKey }) => eventKeyOf(marketKey)));
  const summary = summarise(state, { offers, isStale, locale, limits, balance });
  const { stakeProblem } = summary;
  const action =
    state.placing.step === 'unconfirmed'
      ? 'retry'
      : !isSignedIn
        ? 'logIn'
        : summary.hasMoved && !isLocked(state)
          ? 'acceptOdds'
          : 'place';

  async function place(): Promise<void> {
    const { placing } = store.getState();
    if (placing.step === 'sending' || placing.step === 'placed') return;
    const attempt =
      placing.step === 'unconfirmed' ? placing.attempt : { slip: summary.slip, key: newIdempotencyKey() };
    store.dispatch({ type: 'progressed', placing: { step: 'sending', attempt } });
    const outcome = await dispatch(sendSlip(attempt, placing.step === 'unconfirmed'));
    store.dispatch({ type: 'progressed', placing: outcome });
  }

  function submit(): void {
    setTried(action === 'place' && stakeProblem === 'empty');
    if (action === 'logIn') dispatch(openAuthModal('login'));
    else if (action === 'acceptOdds')
      store.dispatch({
        type: 'edited',
        change: { choices: summary.lines.map(({ choice, odds }) => ({ ...choice, odds })) },
      });
    else if (action === 'retry' || !(stakeProblem || summary.blocked)) void place();
  }

  const isProblemShown = stakeProblem && !isLocked(state) && (stakeProblem !== 'empty' || wasTried);
  const figures = { min: limits.minStake, max: limits.maxStake, payout: offers?.maxPayout, balance };
  return {
    state,
    summary,
    action,
    submit,
    send: store.dispatch,
    stakeError: isProblemShown ? t(`stake.${stakeProblem}`, figures) : undefined,
  };
}
