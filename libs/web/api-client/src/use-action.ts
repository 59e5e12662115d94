import { useAppDispatch } from '@pavilion/session';
import { useRef, useState } from 'react';
import type { Command, SendOptions } from './commands';
import type { ActionState, Outcome } from './core/action';
import { useHasLeft } from './core/use-has-left';

export type Action<Args, Data> = ActionState<Data> & {
  isBusy: boolean;
  /** Null for a second press, and once the player has left. */
  send(args: Args): Promise<Outcome<Data> | null>;
  /** Forgets the last outcome. A key that is not yet answered stays. */
  reset(): void;
};

const IDLE = { step: 'idle' } as const;

/** Another view, or this one before the page was left, sent the same thing and still waits. */
const STILL_SENDING = { step: 'refused', error: { status: 0, code: 'STILL_SENDING', message: '' } } as const;

/** The life of a form's or a button's request. */
export function useAction<Args, Data>(
  command: Command<Args, Outcome<Data> | null>,
  { subject }: Pick<SendOptions, 'subject'> = {},
): Action<Args, Data> {
  const dispatch = useAppDispatch();
  const [state, setState] = useState<ActionState<Data>>(IDLE);
  const isSending = useRef(false);
  const hasLeft = useHasLeft();

  async function send(args: Args): Promise<Outcome<Data> | null> {
    if (isSending.current) return null;
    isSending.current = true;
    let withoutOutcome: ActionState<Data> = STILL_SENDING;
    function onStep(step: 'sending' | 'slow'): void {
      withoutOutcome = IDLE;
      setState({ step });
    }
    const outcome = await dispatch(command(args, { subject, onStep, isAwaited: true, hasLeft }));
    isSending.current = false;
    setState(outcome ?? withoutOutcome);
    return outcome;
  }

  const isBusy = state.step === 'sending' || state.step === 'slow';
  return { ...state, isBusy, send, reset: () => void (isSending.current || setState(IDLE)) };
}
