import { type LiveStream, SPORTS } from '@pavilion/contract/matches';
import { liveTvRoutes } from '@pavilion/contract/matches/schemas';
import type { Api } from '@pavilion/http';
import { causeOf } from '@pavilion/outbound';
import type { MarketReader, Platform } from '@pavilion/ports';
import { poolOf } from '@pavilion/push';
import { AppError, UsageError } from '@pavilion/runtime';
import type { z } from 'zod';
import { listOf, secret, serviceUrl, webUrlOf } from '../setting-types';
import { askForStream, type StreamRequest } from './stream-provider';

/** However many are watching, the provider is asked about a match no more often than this. */
const ANSWER_MS = 30_000;
const FAILURE_MS = 5_000;

const isOrigin = (text: string): boolean =>
  /^https?:\/\/[a-z0-9.:-]+\/?$/.test(text) && webUrlOf(text) !== null;
const origins = listOf(isOrigin, 'must list origins such as https://video.example.com')
  .transform((list) => list.map((origin) => new URL(origin).origin))
  .default([]);

export const LIVE_TV_SETTINGS = {
  /** Where to ask for a match's stream. It needs one of the two lists of origins. */
  LIVE_TV_URL: serviceUrl.optional(),
  /** Sent there as `Authorization: Bearer`. */
  LIVE_TV_KEY: secret.optional(),
  /** Every origin that playlists and segments come from. They must allow CORS. */
  LIVE_TV_HLS_ORIGINS: origins,
  /** Every origin of a player page. */
  LIVE_TV_FRAME_ORIGINS: origins,
};

export interface LiveTv {
  registerRoutes(api: Api): void;
  pageOrigins: Record<'connect-src' | 'media-src' | 'frame-src', string[]>;
}

interface LiveTvOptions {
  platform: Platform;
  settings: z.output<z.ZodObject<typeof LIVE_TV_SETTINGS>>;
  matches: MarketReader['matches'];
}

export function createLiveTv({ platform, settings, matches }: LiveTvOptions): LiveTv {
  const { clock, database, log } = platform;
  const { LIVE_TV_URL: url, LIVE_TV_HLS_ORIGINS: hls, LIVE_TV_FRAME_ORIGINS: frame } = settings;
  if ((url !== undefined) !== hls.length + frame.length > 0) {
    throw new UsageError('Live TV needs LIVE_TV_URL, and LIVE_TV_HLS_ORIGINS or LIVE_TV_FRAME_ORIGINS.');
  }
  const answers = new Map<number, { until: number; stream: Promise<LiveStream | null> }>();

  async function ask(match: StreamRequest): Promise<LiveStream | null> {
    const stream = url && (await askForStream(url, settings.LIVE_TV_KEY, match));
    if (!stream) return null;
    const address = webUrlOf(stream.url);
    if (address && { hls, frame }[stream.type].includes(address.origin))
      return { ...stream, url: address.href };
    throw new Error(
      `its origin, ${address?.origin ?? 'not https'}, is not in LIVE_TV_${stream.type.toUpperCase()}_ORIGINS`,
    );
  }

  function streamOf(match: StreamRequest): Promise<LiveStream | null> {
    const { gameId } = match;
    for (const [id, { until }] of answers) if (until <= clock.now()) answers.delete(id);
    const known = answers.get(gameId);
    if (known) return known.stream;
    const answer = {
      until: clock.now() + ANSWER_MS,
      stream: ask(match).catch((error: unknown) => {
        answer.until = clock.now() + FAILURE_MS;
        log.warn({ gameId, cause: causeOf(error) }, 'the stream provider gave no usable stream');
        throw new AppError('LIVE_TV_UNAVAILABLE');
      }),
    };
    answers.set(gameId, answer);
    return answer.stream;
  }

  return {
    // hls.js fetches the video, and hands it to the element as a blob.
    pageOrigins: {
      'connect-src': hls,
      'media-src': hls.length > 0 ? [...hls, 'blob:'] : [],
      'frame-src': frame,
    },
    registerRoutes(api) {
      api.route(liveTvRoutes.liveTv, async ({ brand, params: { gameId } }) => {
        const [match] = await matches(database.db, poolOf(brand), { gameIds: [gameId] });
        if (!match) throw new AppError('MATCH_NOT_FOUND');
        const { name, source, startsAt, sportId, phase } = match;
        const isShown = url && sportId === SPORTS.cricket.id && phase !== 'finished';
        return { stream: isShown ? await streamOf({ gameId, name, source, startsAt }) : null };
      });
    },
  };
}
