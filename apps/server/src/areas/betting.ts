import { auditExchange, bettingMigrations, createBetting } from '@pavilion/betting';
import { wholeUnits } from '@pavilion/money';
import { wholeSetting } from '@pavilion/operations';
import type { Neighbours } from '@pavilion/ports';
import { defineArea } from './area';

export const bettingArea = defineArea({
  settings: {
    /** The most that the house may lose in one market and pool, unless staff set a cap for the match. */
    HOUSE_LIABILITY_CAP: wholeSetting(0, 1_000_000_000).default(500_000),
  },
  migrations: bettingMigrations,
  auditors: [auditExchange],
  wire(core, settings, others: () => Pick<Neighbours, 'identity'>) {
    const betting = createBetting({
      ...core,
      houseLiabilityCap: wholeUnits(settings.HOUSE_LIABILITY_CAP),
      authenticate: (token, brandId) => others().identity.sessions.authenticate(token, brandId),
    });
    return { ...betting, personalData: { bets: betting.allBets } };
  },
});
