import type { Audience } from './push';

export const playerRoom = (playerId: number): string => `player:${playerId}`;
export const sessionRoom = (sessionId: number): string => `session:${sessionId}`;

export function audienceRoom(audience: Audience): string {
  if ('channel' in audience) return `channel:${audience.channel} ${audience.brandId ?? audience.pool ?? ''}`;
  if ('brandId' in audience) return `brand:${audience.brandId}`;
  return 'gameId' in audience ? `match:${audience.pool}:${audience.gameId}` : `pool:${audience.pool}`;
}
