import { type ApiError, useHasLeft } from '@pavilion/api-client';
import type { CasinoRound, SharedGameId, SharedRound } from '@pavilion/contract/casino';
import type { SharedView } from '@pavilion/fairness';
import { selectIsSignedIn, selectWallet, useAppDispatch, useAppSelector } from '@pavilion/session';
import { useCallback, useEffect, useRef, useState } from 'react';
import { casino } from '../../api/client';
import { type Move, problemOf, roundsQuery } from '../../api/rounds';

export interface SharedBetting<View> {
  /** The player's bet on the round in view. */
  bet: CasinoRound<View> | null;
  /** Their latest bet, on whichever round. */
  last: CasinoRound<View> | null;
  /** Tells whether it was accepted. */
  send<Body>(move: Move<Body>, body: NoInfer<Body>): Promise<boolean>;
  isBusy: boolean;
  refusal: ApiError | null;
}

const isNewer = (bet: CasinoRound, than: CasinoRound): boolean =>
  bet.roundId === than.roundId ? than.status === 'open' && bet.step >= than.step : bet.roundId > than.roundId;

/** No balance is held back here, because the server pays only once the spin, deal or flight has shown the result. */
export function useSharedBet<View extends SharedView>(
  gameId: SharedGameId,
  round: SharedRound,
): SharedBetting<View> {
  const dispatch = useAppDispatch();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const cash = useAppSelector(selectWallet)?.cash;
  const hasLeft = useHasLeft();
  const [last, setLast] = useState<CasinoRound | null>(null);
  const [isBusy, setBusy] = useState(false);
  const [refused, setRefused] = useState<{ number: number; error: ApiError | null }>();
  const isSending = useRef(false);
  const keep = useCallback(
    (bet: CasinoRound) => setLast((known) => (!known || isNewer(bet, known) ? bet : known)),
    [],
  );

  // A change of cash tells of a preset cash-out, or of a bet from another window.
  const isOver = round.phase === 'over';
  useEffect(() => {
    const read = roundsQuery.read({ query: { gameId, limit: 1 } });
    if (isSignedIn) void dispatch(read).then(({ data }) => data?.items.forEach(keep));
  }, [cash, dispatch, gameId, isOver, isSignedIn, keep, round.number]);

  const view = last?.view as View | undefined;
  const bet = view && view.number === round.number ? last : null;
  const finishedId = last?.status === 'open' ? undefined : last?.roundId;
  const isProved = bet === null || isOver;
  useEffect(() => {
    if (finishedId !== undefined) dispatch(casino.invalidate('CasinoRounds'));
  }, [dispatch, finishedId, isProved]);

  async function send<Body>(move: Move<Body>, body: Body): Promise<boolean> {
    if (isSending.current) return false;
    isSending.current = true;
    setBusy(true);
    const outcome = await dispatch(move({ body }, { subject: `${gameId} ${round.number}`, hasLeft }));
    if (outcome?.step === 'done') keep(outcome.data);
    setRefused({ number: round.number, error: problemOf(outcome) });
    setBusy(false);
    isSending.current = false;
    return outcome?.step === 'done';
  }

  return {
    bet: bet as CasinoRound<View> | null,
    last: last as CasinoRound<View> | null,
    send,
    isBusy,
    refusal: refused?.number === round.number ? refused.error : null,
  };
}
