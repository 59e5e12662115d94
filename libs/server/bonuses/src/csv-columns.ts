import type { BonusClaim, StaffOffer } from '@pavilion/contract/bonus';
import type { CsvColumns } from '@pavilion/http';

export const OFFER_CSV_COLUMNS: CsvColumns<StaffOffer> = {
  Id: 'id',
  Brand: 'brandId',
  Code: ({ settings }) => settings.code,
  Name: ({ settings }) => settings.name,
  Status: 'status',
  Starts: { at: ({ settings }: StaffOffer) => settings.startsAt },
  Ends: { at: ({ settings }: StaffOffer) => settings.endsAt },
  Claims: ({ totals }) => totals.claims,
  Claimed: ({ totals }) => totals.totalClaimed,
  Released: ({ totals }) => totals.totalReleased,
  Locked: ({ totals }) => totals.totalLocked,
  Forfeited: ({ totals }) => totals.totalForfeited,
};

export const CLAIM_CSV_COLUMNS: CsvColumns<BonusClaim> = {
  Id: 'id',
  Claimed: { at: 'claimedAt' },
  Code: 'code',
  Name: 'name',
  Status: 'status',
  Amount: 'amount',
  Rollover: 'rolloverAmount',
  Staked: 'staked',
  Released: 'released',
  Locked: 'locked',
  Forfeited: 'forfeited',
  Ended: { at: 'endedAt' },
};
