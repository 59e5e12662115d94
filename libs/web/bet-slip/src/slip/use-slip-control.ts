import { useIsProviderMode } from '@pavilion/app-kit';
import { openAuthModal, selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import { useSettled } from '@pavilion/ui-kit';
import { useState } from 'react';
import { isInFlight, type Placing } from './placing';

/** What the slip's one button does. Another provider cannot be asked again, so there the player checks their bets. */
type SlipAction = 'done' | 'logIn' | 'checkBets' | 'askAgain' | 'accept' | 'place';

interface SlipBets {
  /** Everything is placed. */
  isDone: boolean;
  /** One for each request that the slip has yet to see through. */
  placings: readonly Placing[];
  /** Names the new prices that the player must accept first. Empty while there are none. */
  offered: string;
  accept(): void;
  /** Sends those whose outcome is unknown, if there are any, and otherwise those that are not blocked. */
  send(): void;
}

export interface SlipControl {
  readonly action: SlipAction;
  readonly offered: string;
  readonly isBusy: boolean;
  submit(): void;
}

/** Decides the next thing that a slip does. */
export function useSlipControl({ isDone, placings, offered, accept, send }: SlipBets): SlipControl {
  const dispatch = useAppDispatch();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const isProviderMode = useIsProviderMode();
  const isBusy = placings.some(isInFlight);
  // Enter in a field passes the button by, and a second one must not place what the first accepted.
  const { isSettled } = useSettled(offered);
  const [hasMoved, setMoved] = useState(false);
  if (offered && !hasMoved) setMoved(true);

  function nextAction(): SlipAction {
    if (isDone) return 'done';
    if (!isSignedIn) return 'logIn';
    if (placings.some(({ step }) => step === 'unknown')) return isProviderMode ? 'checkBets' : 'askAgain';
    return offered && !isBusy ? 'accept' : 'place';
  }
  const action = nextAction();

  function submit(): void {
    if (isBusy || (hasMoved && !isSettled)) return;
    if (action === 'logIn') dispatch(openAuthModal('login'));
    else if (action === 'accept') accept();
    else if (action === 'place' || action === 'askAgain') send();
  }

  return { action, offered, isBusy, submit };
}
