import { siteRoutes } from '@pavilion/contract/site/schemas';
import type { Transaction } from '@pavilion/database';
import {
  createLiveTv,
  FEED_SETTINGS,
  feedsMigrations,
  LIVE_TV_SETTINGS,
  retireMatchSeeds,
  sealMatchSeeds,
} from '@pavilion/feeds';
import type { Api } from '@pavilion/http';
import type { MarketReader } from '@pavilion/ports';
import { defineArea } from './area';

/** Live TV, and the rules that the feeds settle by. The feeds themselves start after every area. */
export const liveTvArea = defineArea({
  settings: { ...FEED_SETTINGS, ...LIVE_TV_SETTINGS },
  migrations: feedsMigrations,
  sealPlainSecrets: sealMatchSeeds,
  wire({ platform }, settings, others: () => { betting: { reader: MarketReader } }) {
    const liveTv = createLiveTv({
      platform,
      settings,
      matches: (...query) => others().betting.reader.matches(...query),
    });
    return {
      ...liveTv,
      retireSecrets: ({ db }: Transaction) => retireMatchSeeds(db),
      registerRoutes(api: Api) {
        liveTv.registerRoutes(api);
        api.route(siteRoutes.houseRules, async () => ({
          fancyRain: settings.FANCY_RAIN,
          fancyPenaltyRuns: settings.FANCY_PENALTY_RUNS,
        }));
      },
    };
  },
});
