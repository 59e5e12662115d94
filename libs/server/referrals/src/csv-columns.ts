import type { StaffAffiliate, StaffAffiliateStatement, StaffReferral } from '@pavilion/contract/referral';
import type { CsvColumns } from '@pavilion/http';

export const REFERRAL_COLUMNS: CsvColumns<StaffReferral> = {
  Id: 'id',
  Joined: { at: 'joinedAt' },
  Brand: 'brandId',
  'Player id': 'playerId',
  Player: 'name',
  'Referrer id': 'referrerId',
  Referrer: 'referrerName',
  Affiliate: 'isAffiliate',
  Source: 'source',
  Status: 'status',
  Refusal: 'refusal',
  Reward: 'earned',
};

export const AFFILIATE_COLUMNS: CsvColumns<StaffAffiliate> = {
  Id: 'id',
  Applied: { at: 'createdAt' },
  Brand: 'brandId',
  'Player id': 'playerId',
  Player: 'username',
  Status: 'status',
  Channel: 'channel',
  Plan: 'plan',
  'Decided by': 'decidedBy',
  Reason: 'reason',
};

export const STATEMENT_COLUMNS: CsvColumns<StaffAffiliateStatement> = {
  Month: 'month',
  Brand: 'brandId',
  Affiliate: 'username',
  Status: 'status',
  'Qualified players': 'qualifiedPlayers',
  Revenue: 'revenue',
  Bonuses: 'bonuses',
  'Net revenue': 'netRevenue',
  'Carried in': 'carriedIn',
  Share: 'share',
  Fees: 'fees',
  Total: 'total',
  'Carried out': 'carriedOut',
};
