import type { Audience } from './push';

export const playerRoom = (playerId: number): string => `player:${playerId}`;
export const sessionRoom = (sessionId: number): string => `session:${sessionId}`;

export function audienceRoom(audience: Audience): string {
  if ('channel' in audience) return `channel:${audience.channel} ${audience.brandId ?? audience.pool ?? ''}`;
  return 'brandId' in audience ? `brand:${audience.brandId}` : `pool:${audience.pool}`;
}
