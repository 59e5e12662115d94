// A provider's bet comes from the provider's servers, so the player's country is taken from their last call to us.
import { type BrandDefinition, MINUTE_MS } from '@pavilion/contract';
import type { PlayerSession } from '@pavilion/http';
import type { FastifyRequest } from 'fastify';
import type { ProvidersContext } from './context';
import { type LaunchRow, tablesOf } from './tables';
import type { Outcome } from './wallet/calls';

/** A game's page calls every minute. A game that was taken out of our page makes no call at all. */
const KNOWN_FOR_MS = 10 * MINUTE_MS;
const REWRITE_AFTER_MS = 30_000;

export type NoteVisit = (player: PlayerSession, request: FastifyRequest) => Promise<void>;

/** Writes a session's country to its open games: at once when it changes, and otherwise twice a minute at most. */
export function createVisitNotes({ platform, providers, countryOf }: ProvidersContext): NoteVisit {
  const { database, clock, log } = platform;
  const written = new Map<number, string | null>();
  let forgetAt = 0;

  return async ({ sessionId }, request) => {
    if (providers.length === 0) return;
    if (forgetAt <= clock.now()) {
      written.clear();
      forgetAt = clock.now() + REWRITE_AFTER_MS;
    }
    const country = countryOf(request) ?? null;
    if (written.get(sessionId) === country) return;
    try {
      await tablesOf(database.db)
        .updateTable('provider_launches')
        .set({ country, seen_at: clock.date() })
        .where('session_id', '=', sessionId)
        .where('expires_at', '>', clock.date())
        .execute();
      written.set(sessionId, country);
    } catch (error) {
      // The call may be a withdrawal or a self-exclusion, which this must not stop.
      log.warn({ err: error }, "a player's country could not be noted");
    }
  };
}

/** The brand's country rule, for a bet. */
export function countryRefusal(
  { allowedCountries }: BrandDefinition,
  { country, seen_at }: LaunchRow,
  now: Date,
): Outcome | null {
  if (!allowedCountries) return null;
  if (now.getTime() - seen_at.getTime() > KNOWN_FOR_MS) return 'TOKEN_EXPIRED';
  return allowedCountries.includes(country ?? '') ? null : 'USER_DISABLED';
}
