import { type ApiError, useHasLeft } from '@pavilion/api-client';
import type { CasinoRound } from '@pavilion/contract/casino';
import { selectWallet, useAppDispatch, useAppSelector } from '@pavilion/session';
import { useEffect, useRef, useState } from 'react';
import { casino } from '../api/client';
import { makeMove, type Move, playRound, problemOf } from '../api/rounds';
import { useGame } from './game-context';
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

const STALE_CODES = ['EARLIER_REQUEST_ARRIVED', 'ROUND_MOVED_ON', 'ROUND_STILL_OPEN', 'ROUND_UNCONFIRMED'];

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
  const hasLeft = useHasLeft();
  // One lane for each round under way. Kept outside state, so that a second press before the next render is ignored too.
  const lanes = useRef(new Set<number>());
  // A bet that got no answer is repeated by the next press, unless its round has since been found open and played on.
  const playedOn = useRef(0);

  async function send<Body>(
    command: Move<Body>,
    body: NoInfer<Body>,
    subject: string,
    stake: number,
  ): Promise<Played<View> | null> {
    const lane = [...Array(atOnce).keys()].find((each) => !lanes.current.has(each));
    if (!signInFirst() || lane === undefined) return null;
    setBusy(lanes.current.add(lane).size === atOnce);
    setRefusal(null);
    const shownStake = stake <= balance ? stake : 0;
    const release = hold(shownStake);
    let isOver = false;
    const end = (payout: number): void => {
      if (isOver) return;
      isOver = true;
      release(payout);
      lanes.current.delete(lane);
      setBusy(false);
    };

    const outcome = await dispatch(command({ body }, { subject: `${subject} ${lane}`, hasLeft }));
    if (outcome?.step === 'done')
      return { round: outcome.data as CasinoRound<View>, reveal: () => end(outcome.data.payout) };
    const problem = problemOf(outcome);
    end(shownStake);
    if (problem?.code === 'ROUND_TOO_SOON') startWait(Number(problem.params?.seconds) * 1000);
    else setRefusal(problem);
    if (problem?.code && STALE_CODES.includes(problem.code)) dispatch(casino.invalidate('CasinoOpenRound'));
    return null;
  }

  return {
    isBusy,
    waitSeconds,
    refusal,
    async play(stake, choice = {}) {
      if (waitSeconds > 0) return null;
      const played = await send(
        playRound,
        { gameId, stake, choice: { ...choice } },
        `${gameId} ${playedOn.current}`,
        stake,
      );
      if (played) startWait(leastRoundMs);
      return played;
    },
    act({ roundId, step }, action, addedStake = 0) {
      playedOn.current = roundId;
      return send(makeMove, { roundId, step, action: { ...action } }, `${roundId} ${step}`, addedStake);
    },
  };
}
