import { type ApiError, useHasLeft } from '@pavilion/api-client';
import type { CasinoRound } from '@pavilion/contract/casino';
import { selectWallet, useAppDispatch, useAppSelector } from '@pavilion/session';
import { useEffect, useRef, useState } from 'react';
import { casino } from '../api/client';
import { makeMove, type Move, playRound, problemOf } from '../api/rounds';
import { useGame } from './game-context';
import { useHold } from './use-hold';
import { useLatestRound } from './use-latest-round';
import { useSignInFirst } from './use-sign-in-first';

export interface Played<View> {
  round: CasinoRound<View>;
  /** Makes it the game's `round`, ahead of the balance. */
  show: () => void;
  /** Call when the animation has ended. Until then the balance does not show the result. */
  reveal: () => void;
}

export interface Play<View = unknown> {
  /** The latest round that the player may see, wherever it was played. A refunded one has no board to show. */
  round: CasinoRound<View> | null;
  /** The latest round, if it did not play out on this page: after a reload, a lost reply or another window's move. */
  found: CasinoRound<View> | null;
  /** Changes with each round found. */
  foundKey: string;
  isLoading: boolean;
  /** Null if the visitor was asked to sign in, or the bet was refused. */
  play: (stake: number, choice?: object) => Promise<Played<View> | null>;
  act: (round: CasinoRound<View>, action: object, addedStake?: number) => Promise<Played<View> | null>;
  /** From a request until its result is revealed. */
  isBusy: boolean;
  /** Until the brand's least time between rounds has passed. */
  waitSeconds: number;
  refusal: ApiError | null;
}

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
  const [refusal, setRefusal] = useState<{ error: ApiError | null; position: string }>();
  const [underWay, setUnderWay] = useState(0);
  const latest = useLatestRound<View>(underWay > 0);
  const position = `${latest.round?.roundId} ${latest.round?.step} ${latest.round?.status}`;
  const hasLeft = useHasLeft();
  // One lane for each round under way. Kept outside state, so that a second press before the next render is ignored too.
  const lanes = useRef(new Set<number>());

  async function send<Body>(
    command: Move<Body>,
    body: NoInfer<Body>,
    subject: string,
    stake: number,
  ): Promise<Played<View> | null> {
    const lane = [...Array(atOnce).keys()].find((each) => !lanes.current.has(each));
    if (!signInFirst() || lane === undefined) return null;
    setUnderWay(lanes.current.add(lane).size);
    setRefusal(undefined);
    const shownStake = stake <= balance ? stake : 0;
    const release = hold(shownStake);
    let isOver = false;
    const end = (payout: number): void => {
      if (isOver) return;
      isOver = true;
      release(payout);
      lanes.current.delete(lane);
      setUnderWay(lanes.current.size);
    };

    const outcome = await dispatch(command({ body }, { subject: `${subject} ${lane}`, hasLeft }));
    if (outcome?.step === 'done') {
      const round = outcome.data as CasinoRound<View>;
      const show = (): void => latest.keep(round);
      const reveal = (): void => {
        show();
        end(round.payout);
      };
      return { round, show, reveal };
    }
    const problem = problemOf(outcome);
    end(shownStake);
    if (problem?.code === 'ROUND_TOO_SOON') startWait(Number(problem.params?.seconds) * 1000);
    else setRefusal({ error: problem, position });
    dispatch(casino.invalidate('CasinoLatestRound'));
    return null;
  }

  const isAnswered =
    refusal?.error?.code === 'ROUND_UNCONFIRMED' && latest.isFound && refusal.position !== position;
  return {
    round: latest.round?.status === 'refunded' ? null : latest.round,
    found: latest.isFound && underWay === 0 ? latest.round : null,
    foundKey: latest.foundKey,
    isLoading: latest.isLoading,
    isBusy: underWay === atOnce,
    waitSeconds,
    refusal: isAnswered ? null : (refusal?.error ?? null),
    async play(stake, choice = {}) {
      if (waitSeconds > 0) return null;
      // A bet that got no answer is repeated by the next press, unless its round has been found meanwhile.
      const played = await send(
        playRound,
        { gameId, stake, choice: { ...choice } },
        `${gameId} ${latest.round?.roundId ?? 0}`,
        stake,
      );
      if (played) startWait(leastRoundMs);
      return played;
    },
    act({ roundId, step }, action, addedStake = 0) {
      return send(makeMove, { roundId, step, action: { ...action } }, `${roundId} ${step}`, addedStake);
    },
  };
}
