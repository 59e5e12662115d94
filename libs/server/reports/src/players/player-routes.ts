import { staffRoutes } from '@pavilion/contract/staff/schemas';
import { type Db, rowsOf } from '@pavilion/database';
import {
  allPages,
  type Api,
  type CsvCell,
  csvFile,
  type KeyedPage,
  type PageRequest,
  requireBrand,
  STAFF_PAGE_SIZE,
  type StaffSession,
  utcPeriod,
  visibleBrands,
} from '@pavilion/http';
import { type Ledger, type StatementLine, statementPage } from '@pavilion/ledger';
import { amountFromWire, amountToDecimal } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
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

export function registerPlayerRoutes(api: Api, db: Db, ledger: Ledger): void {
  async function playerIn({
    staff,
    params: { id },
  }: {
    staff: StaffSession;
    params: { id: number };
  }): Promise<number> {
    const [player] = await rowsOf(
      db,
      sql<{ brand_id: string }>`select brand_id from players where id = ${id}`,
    );
    if (!player) throw new AppError('NOT_FOUND');
    requireBrand(staff, player.brand_id, id);
    return id;
  }

  async function statementOf(
    playerId: number,
    period: ReturnType<typeof utcPeriod>,
    { cursor, limit = STAFF_PAGE_SIZE }: PageRequest,
  ): Promise<KeyedPage<StatementLine>> {
    const { items, nextCursor } = await statementPage(db, playerId, { ...period, cursor, limit });
    return { items, nextCursor: nextCursor === null ? null : String(nextCursor) };
  }

  api.route(staffRoutes.searchPlayers, ({ staff, query }) =>
    searchPlayers(db, visibleBrands(staff, query.brandId), query),
  );
  api.route(staffRoutes.exportPlayers, async ({ staff, query }) => {
    const brandIds = visibleBrands(staff, query.brandId);
    const pages = allPages(
      (page) => searchPlayers(db, brandIds, { ...query, ...page }),
      ({ id, brandId, username, name, phone, email, createdAt, blockedAt, currency, cash }) => [
        id,
        brandId,
        username,
        name,
        phone,
        email,
        new Date(createdAt),
        blockedAt && new Date(blockedAt),
        currency,
        decimal(cash),
      ],
    );
    return csvFile('players.csv', PLAYERS_HEADER, pages);
  });

  api.route(staffRoutes.staffPlayer, async (context) => {
    const playerId = await playerIn(context);
    return playerDetails(db, playerId, await ledger.walletState(playerId));
  });
  api.route(staffRoutes.staffPlayerWagers, async (context) =>
    resultsOf(db, await playerIn(context), context.query),
  );

  api.route(staffRoutes.staffPlayerStatement, async (context) =>
    statementOf(await playerIn(context), utcPeriod(context.query), context.query),
  );
  api.route(staffRoutes.exportPlayerStatement, async (context) => {
    const [playerId, period] = [await playerIn(context), utcPeriod(context.query)];
    const pages = allPages(
      (page) => statementOf(playerId, period, page),
      ({ id, createdAt, kind, comment, amount, balance }) => [
        id,
        new Date(createdAt),
        kind,
        comment,
        decimal(amount),
        decimal(balance),
      ],
    );
    return csvFile(`statement-${playerId}.csv`, STATEMENT_HEADER, pages);
  });
}
