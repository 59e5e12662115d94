import type { ApiError } from '@pavilion/api-client';
import type { CasinoRound } from '@pavilion/contract/casino';
import { selectWallet, useAppDispatch, useAppSelector } from '@pavilion/session';
import { useEffect, useRef, useState } from 'react';
import { type Move, roundsApi } from '../api/rounds';
import { useGame } from './game-context';
import { sendMove, UNCONFIRMED } from './send-move';
import { useHold } from './use-hold';
import { useSignInFirst } from './use-sign-in-first';

export interface Played<View> {
  round: CasinoRound<View>;
  /** Call when the animation has ended. Until then the balance does not show the result. */
  reveal: () => void;
}

export interface Play<View = unknown> {
  /** Null if the visitor was asked to sign in, or the bet was refused. */
  play: (stake: number, choice?: object) => Promise<Played<View> | null>;
  act: (round: CasinoRound<View>, action: object, addedStake?: number) => Promise<Played<View> | null>;
  /** From a request until its result is revealed. */
  isBusy: boolean;
  /** Until the brand's least time between rounds has passed. */
  waitSeconds: number;
  refusal: ApiError | null;
}

const STALE_CODES = ['ROUND_MOVED_ON', 'ROUND_STILL_OPEN', UNCONFIRMED.code];

function useCountdown(): [seconds: number, start: (ms: number) => void] {
  const [leftMs, setLeftMs] = useState(0);
  useEffect(() => {
    if (leftMs <= 0) return undefined;
    const stepMs = leftMs % 1000 || 1000;
    const timer = setTimeout(() => setLeftMs(leftMs - stepMs), stepMs);
    return () => clearTimeout(timer);
  }, [leftMs]);
  return [Math.ceil(leftMs / 1000), setLeftMs];
}

/** `atOnce` is how many rounds may be on their way together, as plinko's balls are. */
export function usePlay<View>({ atOnce = 1 } = {}): Play<View> {
  const dispatch = useAppDispatch();
  const { gameId, leastRoundMs } = useGame();
  const balance = useAppSelector(selectWallet)?.balance ?? 0;
  const hold = useHold();
  const signInFirst = useSignInFirst();
  const [waitSeconds, startWait] = useCountdown();
  const [refusal, setRefusal] = useState<ApiError | null>(null);
  const [isBusy, setBusy] = useState(false);
  // Counted outside state, so that a second press before the next render is ignored too.
  const underWay = useRef(0);

  function count(change: number): void {
    underWay.current += change;
    setBusy(underWay.current >= atOnce);
  }

  async function send(move: Move, stake: number): Promise<Played<View> | null> {
    if (!signInFirst() || underWay.current >= atOnce) return null;
    count(1);
    setRefusal(null);
    const shownStake = stake <= balance ? stake : 0;
    const release = hold(shownStake);
    let isOver = false;
    function end(payout: number): void {
      if (isOver) return;
      isOver = true;
      release(payout);
      count(-1);
    }

    const answer = await dispatch(sendMove(move));
    if ('round' in answer) {
      if (move.path === '/casino/play') startWait(leastRoundMs);
      return { round: answer.round as CasinoRound<View>, reveal: () => end(answer.round.payout) };
    }
    const { code, params } = answer.refusal;
    end(shownStake);
    if (code === 'ROUND_TOO_SOON') startWait(Number(params?.seconds) * 1000);
    else setRefusal(answer.refusal);
    if (STALE_CODES.includes(code)) dispatch(roundsApi.util.invalidateTags(['CasinoOpenRound']));
    return null;
  }

  return {
    isBusy,
    waitSeconds,
    refusal,
    play: async (stake, choice = {}) =>
      waitSeconds > 0 ? null : send({ path: '/casino/play', body: { gameId, stake, choice } }, stake),
    act: ({ roundId, step }, action, addedStake = 0) =>
      send({ path: '/casino/act', body: { roundId, step, action } }, addedStake),
  };
}
