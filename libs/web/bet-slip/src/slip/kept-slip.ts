import { type TabEnvironment, wasCarriedOut } from '@pavilion/api-client';
import { createStore, perVisit, type Store } from '@pavilion/app-kit';
import { type AppThunk, tryStorage, useAppDispatch } from '@pavilion/session';
import { useLayoutEffect } from 'react';

const MAX_AGE_MS = 3600_000;

/** A part of a slip that one request places. */
export interface KeptBet<Draft> {
  readonly draft: Draft;
  /** Its request, if that had gone and was not answered. */
  readonly sent?: { path: string; subject?: string };
}

interface SlipKeeping<State, Event, Draft> {
  /** In the tab's storage. A new shape of draft needs a new name. */
  name: string;
  reducer(state: State, event: Event): State;
  empty: State;
  /** What is not yet placed. */
  betsIn(state: State): KeptBet<Draft>[];
  /** It may throw, for what is not a draft at all. */
  isSound(draft: Draft): boolean;
  restored(draft: Draft): Event;
}

interface Kept<Draft> {
  /** A visitor's slip goes to whoever logs in. */
  username?: string;
  at: number;
  bets: KeptBet<Draft>[];
}

const link =
  <State, Event, Draft>(
    slip: Store<State, Event>,
    keeping: SlipKeeping<State, Event, Draft>,
  ): AppThunk<void> =>
  (dispatch, getState, extra) => {
    const { name, betsIn, isSound, restored } = keeping;
    const storage = (extra as TabEnvironment).tabStorage;
    const { departures, user } = getState().auth;
    const isSameVisit = (): boolean => getState().auth.departures === departures;

    const bets = tryStorage(() => {
      const kept = JSON.parse(storage?.getItem(name) ?? '') as Kept<Draft>;
      const isTheirs = departures === 0 && (!kept.username || kept.username === user?.username);
      return isTheirs && Date.now() - kept.at < MAX_AGE_MS
        ? kept.bets.filter(({ draft }) => isSound(draft))
        : [];
    });

    slip.subscribe(() => {
      if (!isSameVisit()) return;
      const kept = {
        username: getState().auth.user?.username,
        at: Date.now(),
        bets: betsIn(slip.getState()),
      };
      tryStorage(() =>
        kept.bets.length > 0 ? storage?.setItem(name, JSON.stringify(kept)) : storage?.removeItem(name),
      );
    });

    for (const { draft, sent } of bets ?? []) {
      const restore = (): void => slip.dispatch(restored(draft));
      // One that was on its way comes back only once the server has said that it never will be placed.
      if (sent)
        void dispatch(wasCarriedOut(sent.path, sent.subject)).then((was) => was === false && restore());
      else restore();
    }
  };

/** A hook for a product's slip, which lasts as `perVisit` does and also outlasts a reload of its tab. */
export function keptSlip<State, Event, Draft>(
  keeping: SlipKeeping<State, Event, Draft>,
): () => Store<State, Event> {
  const useStore = perVisit(() => createStore(keeping.reducer, keeping.empty));
  const linked = new WeakSet<object>();
  return function useSlipStore() {
    const slip = useStore();
    const dispatch = useAppDispatch();
    useLayoutEffect(() => {
      if (linked.has(slip)) return;
      linked.add(slip);
      dispatch(link(slip, keeping));
    }, [dispatch, slip]);
    return slip;
  };
}
