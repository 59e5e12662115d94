import { createBetHistory } from '@pavilion/bet-history';
import { exchangeHistory, sportOfMatch } from '@pavilion/betting';
import { sportsbookHistory } from '@pavilion/sportsbook-service';
import { defineArea } from './area';

export const betHistoryArea = defineArea({
  wire: ({ platform }) =>
    createBetHistory(platform, {
      'sports-exchange': exchangeHistory,
      sportsbook: sportsbookHistory(sportOfMatch),
    }),
});
