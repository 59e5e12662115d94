import { wholeUnits } from '@pavilion/money';
import { wholeSetting } from '@pavilion/operations';
import type { MarketReader } from '@pavilion/ports';
import {
  auditSportsbook,
  createSportsbook,
  sealDrawSeeds,
  sportsbookMigrations,
} from '@pavilion/sportsbook-service';
import { defineArea } from './area';

const MAX_SETTING = 1_000_000_000;

export const sportsbookArea = defineArea({
  settings: {
    /** The sportsbook's overround. */
    SPORTSBOOK_MARGIN_PERCENT: wholeSetting(1, 25).default(6),
    /** The most that one sportsbook bet may return. */
    SPORTSBOOK_MAX_PAYOUT: wholeSetting(1, MAX_SETTING).default(250_000),
    /** The most that open bets on one selection may win. An accumulator's whole profit counts on each leg. */
    SPORTSBOOK_MAX_LIABILITY: wholeSetting(0, MAX_SETTING).default(500_000),
  },
  migrations: sportsbookMigrations,
  auditors: [auditSportsbook],
  sealPlainSecrets: sealDrawSeeds,
  wire: (core, settings, others: () => { betting: { reader: MarketReader } }) =>
    createSportsbook({
      ...core,
      reader: () => others().betting.reader,
      terms: {
        margin: settings.SPORTSBOOK_MARGIN_PERCENT / 100,
        maxPayout: wholeUnits(settings.SPORTSBOOK_MAX_PAYOUT),
        maxLiability: wholeUnits(settings.SPORTSBOOK_MAX_LIABILITY),
      },
    }),
});
