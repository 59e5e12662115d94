import type { StaffPlayerRow, StaffWager } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import type { Db } from '@pavilion/database';
import { type Api, type CsvColumns, visibleBrands } from '@pavilion/http';
import { type Ledger, type StatementLine, statementPage } from '@pavilion/ledger';
import type { IdentityRecords, PlayerFor } from '@pavilion/ports';
import { playerDetails } from './details';
import { resultsOf } from './results';
import { searchPlayers } from './search';

const PLAYER_COLUMNS: CsvColumns<StaffPlayerRow> = {
  Id: 'id',
  Brand: 'brandId',
  Username: 'username',
  Name: 'name',
  Phone: 'phone',
  Email: 'email',
  Registered: { at: 'createdAt' },
  Blocked: { at: 'blockedAt' },
  Currency: 'currency',
  Cash: 'cash',
  Tags: ({ tags }) => tags.join(', '),
};

const STATEMENT_COLUMNS: CsvColumns<StatementLine> = {
  Id: 'id',
  Time: { at: 'createdAt' },
  Type: 'kind',
  Comment: 'comment',
  Amount: 'amount',
  Balance: 'balance',
};

const RESULT_COLUMNS: CsvColumns<StaffWager> = {
  Id: 'id',
  Settled: { at: 'settledAt' },
  Product: 'product',
  On: 'subject',
  Reference: 'reference',
  Status: 'status',
  Staked: 'staked',
  Commission: 'commission',
  'Result after commission': 'result',
};

export function registerPlayerRoutes(
  api: Api,
  db: Db,
  ledger: Ledger,
  playerFor: PlayerFor,
  identities: () => IdentityRecords,
): void {
  api.list(staffRoutes.searchPlayers, PLAYER_COLUMNS, ({ staff, query, period }) =>
    searchPlayers({ db, identities: identities() }, visibleBrands(staff, query.brandId), query, period),
  );

  api.route(staffRoutes.staffPlayer, async ({ staff, params }) => {
    const { id } = await playerFor(staff, params.id);
    return playerDetails(db, id, await ledger.walletState(id));
  });
  api.list(staffRoutes.staffPlayerWagers, RESULT_COLUMNS, async ({ staff, params, query, period }) =>
    resultsOf(db, (await playerFor(staff, params.id)).id, query, period),
  );

  api.list(staffRoutes.staffPlayerStatement, STATEMENT_COLUMNS, async ({ staff, params, query, period }) => {
    const { id } = await playerFor(staff, params.id);
    return statementPage(db, id, { ...period, cursor: query.cursor, limit: query.limit });
  });
}
