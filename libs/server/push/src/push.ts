import type { BrandDefinition, PlayerPushes, VisitorPushes } from '@pavilion/contract';

/** Brands with the same currency and money mode share order books and house accounts: `PLAY/play`. */
export type Pool = `${string}/${BrandDefinition['moneyMode'] | 'play/guests'}`;

export const poolOf = ({ currency, moneyMode }: Pick<BrandDefinition, 'currency' | 'moneyMode'>): Pool =>
  `${currency}/${moneyMode}`;

/** Those who joined a channel: all of them, or only those of one pool or brand. */
interface ChannelAudience {
  channel: string;
  pool?: Pool;
  brandId?: string;
}

export type Audience = { brandId: string } | { pool: Pool } | ChannelAudience;

export const playerRoom = (playerId: number): string => `player:${playerId}`;
export const sessionRoom = (sessionId: number): string => `session:${sessionId}`;

export function audienceRoom(audience: Audience): string {
  if ('channel' in audience) return `channel:${audience.channel} ${audience.brandId ?? audience.pool ?? ''}`;
  return 'brandId' in audience ? `brand:${audience.brandId}` : `pool:${audience.pool}`;
}

/** Messages to open pages. They are hints that may be lost, so they go after the commit that they tell of. */
export interface Push {
  toPlayer<Event extends keyof PlayerPushes>(
    playerId: number,
    event: Event,
    payload: PlayerPushes[Event],
  ): void;
  toVisitors<Event extends keyof VisitorPushes>(
    audience: Audience,
    event: Event,
    payload: VisitorPushes[Event],
  ): void;
  /** Closes the sockets of sessions that have just been revoked. */
  endSessions(sessionIds: readonly number[]): void;
}

export const toChannel = (push: Push, audience: ChannelAudience, payload: unknown): void =>
  push.toVisitors(audience, 'channel_message', { channel: audience.channel, payload });
