import type { LogEntry } from '@pavilion/contract/matches';
import { type ListedMatch, useMatchState } from '@pavilion/realtime';
import { type AppThunk, useAppDispatch } from '@pavilion/session';
import { useEffect } from 'react';
import { exchange } from '../api/client';
import type { Loaded } from '../api/matches';

const logQuery = exchange.get('/bet/matches/:gameId/log');

/** Adds to the cached log what it lacks, and answers whether the server could be asked. */
const catchUp =
  (gameId: number): AppThunk<Promise<boolean>> =>
  async (dispatch, getState) => {
    const args = { params: { gameId } };
    const held = (): LogEntry[] => logQuery.cached(args)(getState()) ?? [];
    const before = held();
    const { data } = await dispatch(logQuery.read({ ...args, query: { skip: before.length } }));
    // A later answer may have come first.
    if (data && before.length + data.length > held().length)
      dispatch(logQuery.put(args, [...before, ...data]));
    return data !== undefined;
  };

/** What has happened in a match. It is fetched whole once, and then only its new entries, whenever the score moves. */
export function useMatchLog(match: ListedMatch): Loaded<LogEntry[]> {
  const { gameId } = match;
  const dispatch = useAppDispatch();
  const { currentData, error, refetch } = logQuery.useQuery({ params: { gameId } });
  const isLoaded = currentData !== undefined;
  // A bowler who runs in has added nothing yet.
  const score = JSON.stringify({ ...useMatchState(match).score, isBallRunning: undefined });

  useEffect(() => {
    if (!isLoaded) return;
    let isShown = true;
    void dispatch(catchUp(gameId)).then((isAnswered) => isShown && !isAnswered && void refetch());
    return () => void (isShown = false);
  }, [dispatch, gameId, isLoaded, refetch, score]);

  return { data: currentData, error, retry: () => void refetch() };
}
