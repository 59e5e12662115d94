import type { StaffAccount } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import { requireUnchanged, within } from '@pavilion/database';
import type { Api, CsvColumns } from '@pavilion/http';
import type { BrandDirectory, Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import {
  accountFrom,
  createStaffAccounts,
  endStaffSessions,
  staffById,
  staffByName,
  updateStaff,
} from './accounts';
import { type StaffRow, tablesOf } from './tables';

const managesStaff = ({ roles, brand_ids, is_disabled }: StaffRow): boolean =>
  roles.includes('admin') && brand_ids === null && !is_disabled;

const COLUMNS: CsvColumns<StaffAccount> = {
  Name: 'username',
  Roles: ({ roles }) => roles.join(' '),
  Brands: ({ brandIds }) => brandIds?.join(' ') ?? 'All',
  'Two-factor': 'hasTwoFactor',
  Disabled: 'isDisabled',
  'Last sign-in': { at: 'lastLoginAt' },
};

export function registerAccountRoutes(api: Api, platform: Platform, brands: BrandDirectory): void {
  const { database } = platform;
  const { db } = database;
  const accounts = createStaffAccounts(platform);
  const accountById = async (id: number): Promise<StaffAccount> => accountFrom(await staffById(db, id));

  function checkBrands(brandIds: readonly string[] | null | undefined): void {
    const unknown = brandIds?.find((id) => !brands.get(id));
    if (unknown) throw new AppError('INVALID_REQUEST', { cause: `there is no brand "${unknown}"` });
  }

  api.list(staffRoutes.staffAccounts, COLUMNS, async ({ period }) => {
    const everyone = tablesOf(db).selectFrom('staff').selectAll().orderBy('is_disabled').orderBy('username');
    return (await everyone.where(within('last_login_at', period)).execute()).map(accountFrom);
  });

  api.route(staffRoutes.addStaff, async ({ body: { username, ...access } }) => {
    checkBrands(access.brandIds);
    const password = await accounts.add(username, undefined, access);
    const account = await staffByName(db, username);
    if (password === null || !account) throw new AppError('STAFF_NAME_TAKEN', { username });
    return { account: accountFrom(account), password };
  });

  api.route(staffRoutes.changeStaff, ({ params: { id }, body: { roles, brandIds, isDisabled, seen } }) => {
    checkBrands(brandIds);
    return database.transaction(async (tx) => {
      // With every row locked, two admins cannot remove each other at once.
      const everyone = await tablesOf(tx.db)
        .selectFrom('staff')
        .selectAll()
        .orderBy('id')
        .forNoKeyUpdate()
        .execute();
      const before = everyone.find((account) => account.id === id);
      if (!before) throw new AppError('NOT_FOUND');
      requireUnchanged(seen, accountFrom(before));
      const after = await updateStaff(tx.db, id, {
        roles: roles && [...new Set(roles)],
        brand_ids: brandIds && [...new Set(brandIds)],
        is_disabled: isDisabled ?? before.is_disabled,
      });
      if (!everyone.some((account) => managesStaff(account === before ? after : account)))
        throw new AppError('STAFF_LAST_ADMIN');
      if (isDisabled) await endStaffSessions(tx.db, id);
      return accountFrom(after);
    });
  });

  api.route(staffRoutes.resetStaffPassword, async ({ params }) => {
    const account = await accountById(params.id);
    const password = await accounts.resetPassword(account.username);
    if (password === null) throw new AppError('NOT_FOUND');
    return { account, password };
  });

  api.route(staffRoutes.resetStaffTwoFactor, async ({ params }) => {
    await accounts.resetTwoFactor((await accountById(params.id)).username);
    return accountById(params.id);
  });
}
