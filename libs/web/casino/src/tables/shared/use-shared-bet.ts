import { type ApiError, useHasLeft } from '@pavilion/api-client';
import type { CasinoRound } from '@pavilion/contract/casino';
import type { SharedView } from '@pavilion/fairness';
import { selectIsSignedIn, selectWallet, useAppDispatch, useAppSelector } from '@pavilion/session';
import { useEffect, useRef, useState } from 'react';
import { casino } from '../../api/client';
import { latestRoundQuery, type Move, problemOf } from '../../api/rounds';
import { useLatestRound } from '../../frame/use-latest-round';
import type { SharedProps } from './shared-gate';

export interface SharedBetting<View> {
  /** The player's bet on the round in view. */
  bet: CasinoRound<View> | null;
  /** Their latest bet, on whichever round. */
  last: CasinoRound<View> | null;
  /** Changes with the round in view, and whenever the bet on it does. */
  position: string;
  send<Body>(move: Move<Body>, body: NoInfer<Body>): Promise<void>;
  /** Until the answer comes, or the bet is seen to have changed. */
  isBusy: boolean;
  refusal: ApiError | null;
  /** Says that something which was never sent is no longer going to be. */
  tell(code: 'CHIPS_MISSED' | 'JET_QUEUE_LAPSED'): void;
}

/** No balance is held back here, because the server pays only once the spin, deal or flight has shown the result. */
export function useSharedBet<View extends SharedView>({
  gameId,
  round,
  closure,
}: SharedProps<unknown>): SharedBetting<View> {
  const dispatch = useAppDispatch();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const cash = useAppSelector(selectWallet)?.cash;
  const hasLeft = useHasLeft();
  const { round: last, keep } = useLatestRound<View>();
  const bet = last?.view.number === round.number ? last : null;
  const position = `${round.number} ${bet?.step} ${bet?.status}`;
  const [busyAt, setBusyAt] = useState<string>();
  const [refused, setRefused] = useState<{ number: number; error: ApiError | null; lastAtSend?: string }>();
  const sendingAt = useRef<string>(undefined);
  const numberInView = useRef(round.number);
  useEffect(() => void (numberInView.current = round.number), [round.number]);

  // A change of cash tells of a preset cash-out, or of a bet from another window.
  const isOver = round.phase === 'over';
  useEffect(() => {
    const read = latestRoundQuery.read({ query: { gameId, limit: 1 } });
    if (isSignedIn) void dispatch(read).then(({ data }) => data && keep(data));
  }, [cash, dispatch, gameId, isOver, isSignedIn, keep, round.number]);

  const finishedId = last?.status === 'open' ? undefined : last?.roundId;
  const isProved = bet === null || isOver;
  useEffect(() => {
    if (finishedId !== undefined) dispatch(casino.invalidate('CasinoRounds'));
  }, [dispatch, finishedId, isProved]);

  const lastNow = `${last?.roundId} ${last?.step} ${last?.status}`;
  async function send<Body>(move: Move<Body>, body: Body): Promise<void> {
    if (sendingAt.current === position) return;
    setBusyAt((sendingAt.current = position));
    setRefused(undefined);
    // The next press repeats an unanswered request, unless the bet has been seen to change since.
    const outcome = await dispatch(move({ body }, { subject: `${gameId} ${position}`, hasLeft }));
    if (outcome?.step === 'done') keep(outcome.data);
    else {
      // An answer that comes after the round has gone is told in the next.
      setRefused({ number: numberInView.current, error: problemOf(outcome), lastAtSend: lastNow });
      dispatch(casino.invalidate('CasinoLatestRound'));
    }
    if (sendingAt.current === position) setBusyAt((sendingAt.current = undefined));
  }

  const isAnswered = refused?.error?.code === 'ROUND_UNCONFIRMED' && refused.lastAtSend !== lastNow;
  return {
    bet,
    last,
    position,
    send,
    isBusy: busyAt === position,
    refusal: (refused?.number === round.number && !isAnswered ? refused.error : null) ?? closure,
    tell: (code) => setRefused({ number: round.number, error: { status: 0, code, message: '' } }),
  };
}
