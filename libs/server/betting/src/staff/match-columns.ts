import type { StaffMatchRow } from '@pavilion/contract/betting';
import { sportWithId } from '@pavilion/contract/matches';
import type { CsvColumns } from '@pavilion/http';

export const MATCH_COLUMNS: CsvColumns<StaffMatchRow> = {
  Id: 'gameId',
  Sport: ({ sportId }) => sportWithId(sportId) ?? sportId,
  Match: 'name',
  Competition: 'competition',
  Starts: { at: 'startsAt' },
  State: 'phase',
  Source: 'source',
  'Unsettled markets': 'undecided',
  'Waiting for a result': 'waiting',
};
