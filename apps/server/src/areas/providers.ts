import { type Db, rowsOf } from '@pavilion/database';
import { type CountrySettings, openCountrySource } from '@pavilion/licensing';
import type { GameCatalogue } from '@pavilion/ports';
import {
  auditProviders,
  createProviders,
  PROVIDER_SETTINGS,
  providersMigrations,
} from '@pavilion/providers-service';
import { sql } from 'kysely';
import { defineArea } from './area';

const isSignedIn = async (db: Db, sessionId: number): Promise<boolean> =>
  (await rowsOf(db, sql`select 1 from player_sessions where id = ${sessionId}`)).length > 0;

/** It runs under a wallet's lock, so it must not wait for whoever is ending the session. */
async function noteActivity(db: Db, sessionId: number, now: Date): Promise<void> {
  await sql`
    update player_sessions set active_at = ${now}
    where id in (select id from player_sessions where id = ${sessionId} for update skip locked)`.execute(db);
}

export const providersArea = defineArea({
  settings: PROVIDER_SETTINGS,
  migrations: providersMigrations,
  auditors: [auditProviders],
  wire(core, settings, others: () => { casino: { catalogue: GameCatalogue } }) {
    // An area is handed all the settings, and these belong to the server itself.
    const countryOf = settings.HUB88_URL
      ? openCountrySource(settings as typeof settings & CountrySettings)
      : () => undefined;
    return createProviders(
      { ...core, lobby: () => others().casino.catalogue, countryOf, isSignedIn, noteActivity },
      settings,
    );
  },
});
