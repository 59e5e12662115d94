import { type DeviceKind, deviceOf } from '@pavilion/contract';
import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import type { ProvidersContext } from '../context';
import type { OfferedGame } from '../provider';
import { tablesOf } from '../tables';

/** As long as the lobby keeps its own list. */
const FRESH_FOR_MS = 15_000;

export interface Visitor {
  readonly country: string | undefined;
  readonly device: DeviceKind;
}

export type Restrictions = Pick<OfferedGame, 'blockedCountries' | 'devices'>;

export const visitorOf = ({ countryOf }: ProvidersContext, request: FastifyRequest): Visitor => ({
  country: countryOf(request),
  device: deviceOf(request.headers['user-agent']),
});

export const isBlockedIn = (game: Restrictions, country: string | null | undefined): boolean =>
  game.blockedCountries.includes(country ?? '');

export const isOpenTo = (game: Restrictions, { country, device }: Visitor): boolean =>
  !isBlockedIn(game, country) && game.devices.includes(device);

/** Gives the ids of the games that a request's sender could not open, for the lobby to leave out. */
export function createHiddenGames(
  context: ProvidersContext,
): (request: FastifyRequest) => Promise<ReadonlySet<string>> {
  const { database, clock } = context.platform;
  const kept = new Map<string, Promise<ReadonlySet<string>>>();
  let staleAt = 0;

  async function hiddenFrom({ country = '', device }: Visitor): Promise<ReadonlySet<string>> {
    const rows = await tablesOf(database.db)
      .selectFrom('provider_games')
      .select('game_id')
      .where(
        sql<boolean>`${country} = any(string_to_array(blocked_countries, ' ')) or ${device} <> all(string_to_array(devices, ' '))`,
      )
      .execute();
    return new Set(rows.map((row) => row.game_id));
  }

  return async (request) => {
    if (context.providers.length === 0) return new Set();
    if (staleAt <= clock.now()) {
      kept.clear();
      staleAt = clock.now() + FRESH_FOR_MS;
    }
    const visitor = visitorOf(context, request);
    const key = `${visitor.country} ${visitor.device}`;
    const hidden = kept.get(key) ?? hiddenFrom(visitor);
    kept.set(key, hidden);
    return hidden.catch((error: unknown) => {
      kept.delete(key);
      throw error;
    });
  };
}
