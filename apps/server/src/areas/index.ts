import { backofficeArea } from './backoffice';
import { bonusArea } from './bonus';
import { cashierArea } from './cashier';
import { casinoArea } from './casino';
import { houseRulesArea } from './house-rules';
import { kycArea } from './kyc';
import { liveTvArea } from './live-tv';
import { operationsArea } from './operations';
import { protectionArea } from './protection';
import { providersArea } from './providers';
import { referralArea } from './referral';
import { sportsbookArea } from './sportsbook';

/** Each area wires one service. Their guards are asked in this order. */
export const AREAS = {
  backoffice: backofficeArea,
  protection: protectionArea,
  kyc: kycArea,
  cashier: cashierArea,
  liveTv: liveTvArea,
  houseRules: houseRulesArea,
  sportsbook: sportsbookArea,
  casino: casinoArea,
  providers: providersArea,
  operations: operationsArea,
  bonus: bonusArea,
  referral: referralArea,
};

export const AREA_SETTINGS = {
  ...backofficeArea.settings,
  ...kycArea.settings,
  ...cashierArea.settings,
  ...liveTvArea.settings,
  ...sportsbookArea.settings,
  ...casinoArea.settings,
  ...providersArea.settings,
  ...operationsArea.settings,
  ...bonusArea.settings,
  ...referralArea.settings,
  ...protectionArea.settings,
};
