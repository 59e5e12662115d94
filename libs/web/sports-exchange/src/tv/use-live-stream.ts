import { useIsProviderMode } from '@pavilion/app-kit';
import type { LiveStream } from '@pavilion/contract/matches';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { exchange } from '../api/client';

/** A provider may start its stream some time after the match. */
const ASK_AGAIN_MS = 60_000;

// An address may be signed, and expire. A new one would restart the picture.
const streamQuery = exchange.get('/sports/live-tv/:gameId', { keepUnusedDataFor: 0, skipsCatchUp: true });

interface StreamState {
  stream: LiveStream | null;
  hasFailed: boolean;
  /** Changes with each answer. */
  answeredAt: number | undefined;
  retry(): void;
}

/** Only players get video. */
export function useLiveStream(gameId: number): StreamState {
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const skip = useIsProviderMode() || !isSignedIn;
  const args = { params: { gameId } };
  const known = streamQuery.useQueryState(args, { skip }).currentData?.stream;
  const { currentData, isError, fulfilledTimeStamp, refetch } = streamQuery.useQuery(args, {
    skip,
    pollingInterval: known ? 0 : ASK_AGAIN_MS,
  });
  return {
    stream: skip ? null : (currentData?.stream ?? null),
    hasFailed: !skip && isError,
    answeredAt: fulfilledTimeStamp,
    retry: () => void refetch(),
  };
}
