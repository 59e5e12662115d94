import { type CountrySettings, openCountrySource } from '@pavilion/licensing';
import type { GameCatalogue } from '@pavilion/ports';
import {
  auditProviders,
  createProviders,
  PROVIDER_SETTINGS,
  providersMigrations,
} from '@pavilion/providers-service';
import { defineArea } from './area';

export const providersArea = defineArea({
  settings: PROVIDER_SETTINGS,
  migrations: providersMigrations,
  auditors: [auditProviders],
  wire(core, settings, others: () => { casino: { catalogue: GameCatalogue } }) {
    // An area is handed all the settings, and these belong to the server itself.
    const countryOf = settings.HUB88_URL
      ? openCountrySource(settings as typeof settings & CountrySettings)
      : () => undefined;
    const { isSignedIn, noteActivity } = core.players;
    return createProviders(
      { ...core, lobby: () => others().casino.catalogue, countryOf, isSignedIn, noteActivity },
      settings,
    );
  },
});
