import { api } from '@pavilion/api-client';
import { useIsProviderMode } from '@pavilion/app-kit';
import type { LiveStream } from '@pavilion/contract/matches';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';

/** A provider may start its stream some time after the match. */
const ASK_AGAIN_MS = 60_000;

const { endpoints, useLiveStreamQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    liveStream: build.query<{ stream: LiveStream | null }, number>({
      query: (gameId) => ({ path: `/sports/live-tv/${gameId}`, quiet: true }),
      // An address may be signed, and expire.
      keepUnusedDataFor: 0,
    }),
  }),
});

export interface StreamState {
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
  const known = endpoints.liveStream.useQueryState(gameId, { skip }).currentData?.stream;
  const { currentData, isError, fulfilledTimeStamp, refetch } = useLiveStreamQuery(gameId, {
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
