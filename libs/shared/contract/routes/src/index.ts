import { accountRoutes } from '@pavilion/contract/accounts/schemas';
import { betHistoryRoutes } from '@pavilion/contract/bet-history/schemas';
import { bettingRoutes } from '@pavilion/contract/betting/schemas';
import { bonusRoutes } from '@pavilion/contract/bonus/schemas';
import { cashierRoutes } from '@pavilion/contract/cashier/schemas';
import { casinoRoutes } from '@pavilion/contract/casino/schemas';
import { kycRoutes } from '@pavilion/contract/kyc/schemas';
import { liveTvRoutes } from '@pavilion/contract/matches/schemas';
import { protectionRoutes } from '@pavilion/contract/protection/schemas';
import { providersRoutes } from '@pavilion/contract/providers/schemas';
import { referralRoutes } from '@pavilion/contract/referral/schemas';
import { reportRoutes } from '@pavilion/contract/reports/schemas';
import { riskRoutes } from '@pavilion/contract/risk/schemas';
import { coreRoutes } from '@pavilion/contract/schemas';
import { siteRoutes } from '@pavilion/contract/site/schemas';
import { sportsbookRoutes, sportsbookStaffRoutes } from '@pavilion/contract/sportsbook/schemas';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import { studioRoutes, wordsRoutes } from '@pavilion/contract/studio/schemas';
import { supportRoutes } from '@pavilion/contract/support/schemas';

/** The route table: every route under /api. */
export const routes = {
  ...coreRoutes,
  ...accountRoutes,
  ...siteRoutes,
  ...supportRoutes,
  ...studioRoutes,
  ...wordsRoutes,
  ...liveTvRoutes,
  ...bettingRoutes,
  ...betHistoryRoutes,
  ...staffRoutes,
  ...reportRoutes,
  ...bonusRoutes,
  ...cashierRoutes,
  ...casinoRoutes,
  ...kycRoutes,
  ...protectionRoutes,
  ...providersRoutes,
  ...referralRoutes,
  ...riskRoutes,
  ...sportsbookRoutes,
  ...sportsbookStaffRoutes,
};
