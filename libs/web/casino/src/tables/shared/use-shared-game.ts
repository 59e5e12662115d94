import type { ApiError } from '@pavilion/api-client';
import {
  SHARED_WATCH_EVERY_MS,
  sharedChannel,
  type SharedGameId,
  type SharedMessage,
  type SharedState,
} from '@pavilion/contract/casino';
import { useChannel } from '@pavilion/realtime';
import { useAppDispatch } from '@pavilion/session';
import { useCallback, useEffect, useState } from 'react';
import { stateQuery, watchGame } from '../../api/shared';

/** How often the state is fetched while the socket is down. */
const POLL_MS = 1500;
/** A message that seems this much older than the last means that a clock was set, and not that it was slow. */
const CLOCK_STEP_MS = 1000;
const PHASES = ['betting', 'running', 'over'];

export interface ServerClock {
  /** The server's time in its last message. */
  heardAt: number;
  /** Added to `performance.now()`, it gives the server's time. */
  offset: number;
}

interface SharedGame<Result> {
  state: SharedState<Result> | null;
  clock: ServerClock;
  /** Why there is no state. */
  error: unknown;
  /** Set while staff have the game disabled. */
  closure: ApiError | null;
  retry(): void;
}

export const serverNow = ({ offset }: ServerClock): number => performance.now() + offset;

const progressOf = ({ round }: SharedState): number =>
  round ? round.number * PHASES.length + PHASES.indexOf(round.phase) : 0;

/** Replies and several nodes' pushes can overtake each other. */
const isOlder = (state: SharedState, than: SharedState): boolean =>
  (progressOf(state) - progressOf(than) || state.now - than.now) < 0;

/** Follows a shared game, and keeps it running while the page is in view. */
export function useSharedGame<Result>(gameId: SharedGameId): SharedGame<Result> {
  const dispatch = useAppDispatch();
  const [state, setState] = useState<SharedState | null>(null);
  const [clock, setClock] = useState<ServerClock>({ heardAt: 0, offset: 0 });
  const [error, setError] = useState<unknown>(null);
  const [closure, setClosure] = useState<ApiError | null>(null);

  const hear = useCallback((message: SharedMessage): void => {
    const offset = message.now - performance.now();
    // The quickest message tells the time best, and keeps a multiplier from running backwards.
    setClock((last) => ({
      heardAt: Math.max(last.heardAt, message.now),
      offset: last.offset - offset > CLOCK_STEP_MS ? offset : Math.max(last.offset, offset),
    }));
    if ('round' in message) setState((last) => (last && isOlder(message, last) ? last : message));
  }, []);

  const refresh = useCallback(
    async (cause?: unknown): Promise<void> => {
      const reply = await dispatch(stateQuery.read({ params: { gameId } }));
      if (reply.data) hear(reply.data);
      setError(cause ?? reply.error ?? null);
    },
    [dispatch, gameId, hear],
  );

  const arrive = useCallback((): void => {
    if (document.hidden) return;
    void dispatch(watchGame({ params: { gameId } })).then(({ error: cause }) => {
      if (!cause || cause.code === 'GAME_DISABLED') setClosure(cause ?? null);
      return refresh(cause);
    });
  }, [dispatch, gameId, refresh]);

  const isJoined = useChannel<SharedMessage>(sharedChannel(gameId), (message) =>
    message ? hear(message) : arrive(),
  );

  useEffect(() => {
    arrive();
    const timer = setInterval(arrive, SHARED_WATCH_EVERY_MS);
    document.addEventListener('visibilitychange', arrive);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', arrive);
    };
  }, [arrive]);

  useEffect(() => {
    if (isJoined) return;
    const timer = setInterval(() => document.hidden || void refresh(), POLL_MS);
    return () => clearInterval(timer);
  }, [isJoined, refresh]);

  return { state: state as SharedState<Result> | null, clock, error, closure, retry: arrive };
}
