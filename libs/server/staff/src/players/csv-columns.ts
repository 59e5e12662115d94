import type { Bet } from '@pavilion/contract/betting';
import type { PlayerNote } from '@pavilion/contract/staff';
import type { CsvColumns } from '@pavilion/http';

export const BET_COLUMNS: CsvColumns<Bet> = {
  Id: 'betId',
  Placed: { at: 'placedAt' },
  Match: 'matchName',
  Market: 'marketName',
  Selection: 'selectionName',
  Side: 'type',
  Odds: 'odds',
  Stake: 'stake',
  Matched: 'matchedStake',
  'Average odds': 'averageOdds',
  Status: 'status',
  Settled: { at: ({ settlement }: Bet) => settlement?.settledAt },
  'Profit before commission': ({ settlement }) => settlement?.profit,
};

export const NOTE_COLUMNS: CsvColumns<PlayerNote> = {
  Id: 'id',
  Written: { at: 'createdAt' },
  By: 'author',
  Note: 'text',
};
