import type { LiveStream, Match } from '@pavilion/contract/matches';
import { callOut } from '@pavilion/outbound';
import { z } from 'zod';
import { parseWith } from '../recordings/parse-with';

export type StreamRequest = Pick<Match, 'gameId' | 'name' | 'source' | 'startsAt'>;

const TIMEOUT_MS = 4_000;

const replySchema = z.object({
  type: z.enum(['hls', 'frame']).nullish(),
  url: z.string().max(4000).nullish(),
});

/** Asks `GET url?gameId&name&source&startsAt`, and reads `{type, url}`. 404, 204 and a null url mean no stream. */
export async function askForStream(
  url: string,
  key: string | undefined,
  { gameId, ...match }: StreamRequest,
): Promise<LiveStream | null> {
  const query = new URLSearchParams({ gameId: String(gameId), ...match });
  const headers = { Accept: 'application/json', ...(key && { Authorization: `Bearer ${key}` }) };
  const { status, json } = await callOut(`${url}?${query}`, { headers, timeoutMs: TIMEOUT_MS });
  if (status === 404 || status === 204) return null;
  if (status !== 200) throw new Error(`status ${status}`);
  const stream = parseWith(replySchema, json);
  if (!stream.url) return null;
  return { type: stream.type ?? (/\.m3u8($|\?)/i.test(stream.url) ? 'hls' : 'frame'), url: stream.url };
}
