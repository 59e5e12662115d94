import { enrolledBrandIds } from '@pavilion/brands';
import { STAFF_ROLES, type StaffRole } from '@pavilion/contract';
import { UsageError } from '@pavilion/runtime';
import { createStaffAccounts, logged, type StaffAccounts } from '@pavilion/staff';
import type { Host } from './host';

/** Runs the work under an entry in the staff log. */
const asStaffAction = <Result>(
  host: Host,
  { action, sent }: { action: string; sent: object },
  work: (accounts: StaffAccounts) => Promise<Result>,
): Promise<Result> =>
  host.withBasics((basics) => {
    const entry = { username: '(command line)', action, target: 'pavilion staff', sent };
    return logged(basics, entry, () => work(createStaffAccounts(basics)));
  });

const noSuchAccount = (name: string): UsageError =>
  new UsageError(`There is no staff account ${JSON.stringify(name)}.`);

function checkKnown(what: string, given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const choices = known.length > 0 ? `Choose from ${known.join(', ')}.` : 'Start the server once first.';
  throw new UsageError(`There is no ${what} ${JSON.stringify(unknown)}. ${choices}`);
}

export const staffTasks = {
  /** Returns the generated password. */
  addStaff(host: Host, username: string, roles: string[], brandIds: string[] | null): Promise<string> {
    checkKnown('role', roles, STAFF_ROLES);
    const access = { roles: roles as StaffRole[], brandIds };
    return asStaffAction(
      host,
      { action: 'Add a staff account', sent: { username, ...access } },
      async (accounts) => {
        checkKnown('brand', brandIds ?? [], await enrolledBrandIds(host.database.db));
        const generated = await accounts.add(username, undefined, access);
        if (generated === null) throw new UsageError(`The staff account ${username} already exists.`);
        return generated;
      },
    );
  },

  resetPassword: (host: Host, username: string): Promise<string> =>
    asStaffAction(host, { action: 'Reset a staff password', sent: { username } }, async (accounts) => {
      const generated = await accounts.resetPassword(username);
      if (generated === null) throw noSuchAccount(username);
      return generated;
    }),

  resetTwoFactor: (host: Host, username: string): Promise<void> =>
    asStaffAction(
      host,
      { action: "Turn off a staff account's two-factor sign-in", sent: { username } },
      async (accounts) => {
        if (!(await accounts.resetTwoFactor(username))) throw noSuchAccount(username);
      },
    ),
};
