import { siteRoutes } from '@pavilion/contract/site/schemas';
import { FEED_SETTINGS } from '@pavilion/feeds';
import { defineArea, type Service } from './area';

const { FANCY_RAIN, FANCY_PENALTY_RUNS } = FEED_SETTINGS;

/** Tells the rules page the settings that the feeds settle by. */
export const houseRulesArea = defineArea({
  settings: { FANCY_RAIN, FANCY_PENALTY_RUNS },
  migrations: [],
  auditors: [],
  wire: (_core, settings): Service => ({
    registerRoutes: (api) =>
      api.route(siteRoutes.houseRules, async () => ({
        fancyRain: settings.FANCY_RAIN,
        fancyPenaltyRuns: settings.FANCY_PENALTY_RUNS,
      })),
  }),
});
