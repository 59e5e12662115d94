import { approvalsArea } from './approvals';
import { backofficeArea } from './backoffice';
import { betHistoryArea } from './bet-history';
import { backupsArea } from './backups';
import { bettingArea } from './betting';
import { bonusArea } from './bonus';
import { cashierArea } from './cashier';
import { casinoArea } from './casino';
import { kycArea } from './kyc';
import { liveTvArea } from './live-tv';
import { operationsArea } from './operations';
import { playersArea } from './players';
import { protectionArea } from './protection';
import { providersArea } from './providers';
import { referralArea } from './referral';
import { riskArea } from './risk';
import { sportsbookArea } from './sportsbook';
import { staffArea } from './staff';
import { supportArea } from './support';

/** Each area wires one service. They start, guard and erase in this order. They stop in reverse. */
export const AREAS = {
  staff: staffArea,
  approvals: approvalsArea,
  betting: bettingArea,
  backoffice: backofficeArea,
  protection: protectionArea,
  kyc: kycArea,
  cashier: cashierArea,
  liveTv: liveTvArea,
  sportsbook: sportsbookArea,
  betHistory: betHistoryArea,
  casino: casinoArea,
  providers: providersArea,
  support: supportArea,
  operations: operationsArea,
  backups: backupsArea,
  bonus: bonusArea,
  referral: referralArea,
  playerFiles: playersArea,
  risk: riskArea,
};

type AnyArea = (typeof AREAS)[keyof typeof AREAS];
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

export const AREA_SETTINGS = Object.fromEntries(
  Object.values(AREAS).flatMap(({ settings = {} }) => Object.entries(settings)),
) as AllOf<NonNullable<AnyArea['settings']>>;
