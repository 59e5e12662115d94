import type { StaffPlayerRow } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import { type Db, everyPage, mapPage, type Page } from '@pavilion/database';
import { type Api, type CsvCell, csvFile, type CsvRow, utcPeriod, visibleBrands } from '@pavilion/http';
import { type Ledger, type StatementLine, statementPage, type StatementQuery } from '@pavilion/ledger';
import { amountFromWire, amountToDecimal } from '@pavilion/money';
import type { PlayerFor } from '@pavilion/ports';
import { playerDetails } from './details';
import { resultsOf } from './results';
import { searchPlayers } from './search';

const PLAYERS_HEADER = [
  'Id',
  'Brand',
  'Username',
  'Name',
  'Phone',
  'Email',
  'Registered (UTC)',
  'Blocked (UTC)',
  'Currency',
  'Cash',
];
const STATEMENT_HEADER = ['Id', 'Time (UTC)', 'Type', 'Comment', 'Amount', 'Balance'];

const decimal = (units: number): CsvCell => ({ decimal: amountToDecimal(amountFromWire(units)) });

function playerCells(player: StaffPlayerRow): CsvRow {
  const { id, brandId, username, name, phone, email, createdAt, blockedAt, currency, cash } = player;
  const times = [new Date(createdAt), blockedAt && new Date(blockedAt)];
  return [id, brandId, username, name, phone, email, ...times, currency, decimal(cash)];
}

function statementCells({ id, createdAt, kind, comment, amount, balance }: StatementLine): CsvRow {
  return [id, new Date(createdAt), kind, comment, decimal(amount), decimal(balance)];
}

export function registerPlayerRoutes(api: Api, db: Db, ledger: Ledger, playerFor: PlayerFor): void {
  async function statementOf(playerId: number, query: StatementQuery): Promise<Page<StatementLine>> {
    const { items, nextCursor } = await statementPage(db, playerId, query);
    return { items, nextCursor };
  }

  api.route(staffRoutes.searchPlayers, ({ staff, query }) =>
    searchPlayers(db, visibleBrands(staff, query.brandId), query),
  );
  api.route(staffRoutes.exportPlayers, async ({ staff, query }) => {
    const brandIds = visibleBrands(staff, query.brandId);
    const pages = everyPage(async (page) =>
      mapPage(await searchPlayers(db, brandIds, { ...query, ...page }), playerCells),
    );
    return csvFile('players.csv', PLAYERS_HEADER, pages);
  });

  api.route(staffRoutes.staffPlayer, async ({ staff, params }) => {
    const { id } = await playerFor(staff, params.id);
    return playerDetails(db, id, await ledger.walletState(id));
  });
  api.route(staffRoutes.staffPlayerWagers, async ({ staff, params, query }) =>
    resultsOf(db, (await playerFor(staff, params.id)).id, query),
  );

  api.route(staffRoutes.staffPlayerStatement, async ({ staff, params, query }) => {
    const { id } = await playerFor(staff, params.id);
    return statementOf(id, { ...utcPeriod(query), cursor: query.cursor, limit: query.limit });
  });
  api.route(staffRoutes.exportPlayerStatement, async ({ staff, params, query }) => {
    const [{ id: playerId }, period] = [await playerFor(staff, params.id), utcPeriod(query)];
    const pages = everyPage(async (page) =>
      mapPage(await statementOf(playerId, { ...period, ...page }), statementCells),
    );
    return csvFile(`statement-${playerId}.csv`, STATEMENT_HEADER, pages);
  });
}
