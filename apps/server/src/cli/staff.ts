import { enrolledBrandIds } from '@pavilion/brands';
import { STAFF_ROLES, type StaffRole } from '@pavilion/contract';
import type { Database } from '@pavilion/database';
import { createLogger, secureRandom, UsageError } from '@pavilion/runtime';
import { SharedClock } from '@pavilion/scheduling';
import { createStaffAccounts, logged, type StaffAccounts } from '@pavilion/staff';
import type { Command } from 'commander';
import { withDatabase } from './open-database';

interface AddOptions {
  role?: string[];
  brand?: string[];
}

/** Runs the work under an entry in the staff log. */
const asStaffAction = <Result>(
  action: string,
  sent: object,
  work: (accounts: StaffAccounts, database: Database) => Promise<Result>,
): Promise<Result> =>
  withDatabase(async (database) => {
    const log = createLogger('error');
    const clock = await SharedClock.start(database, log);
    const parts = { database, clock, random: secureRandom, log };
    const entry = { username: '(command line)', action, target: 'pavilion staff', sent };
    return logged(parts, entry, () => work(createStaffAccounts(parts), database)).finally(() => clock.stop());
  });

const noSuchAccount = (name: string): UsageError =>
  new UsageError(`There is no staff account ${JSON.stringify(name)}.`);

function checkKnown(what: string, given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const choices = known.length > 0 ? `Choose from ${known.join(', ')}.` : 'Start the server once first.';
  throw new UsageError(`There is no ${what} ${JSON.stringify(unknown)}. ${choices}`);
}

async function add(username: string, { role = ['admin'], brand }: AddOptions): Promise<void> {
  checkKnown('role', role, STAFF_ROLES);
  const access = { roles: role as StaffRole[], brandIds: brand ?? null };
  const password = await asStaffAction(
    'Add a staff account',
    { username, ...access },
    async (accounts, { db }) => {
      checkKnown('brand', brand ?? [], await enrolledBrandIds(db));
      const generated = await accounts.add(username, undefined, access);
      if (generated === null) throw new UsageError(`The staff account ${username} already exists.`);
      return generated;
    },
  );
  console.log(`Added ${username}, with the password ${password}`);
}

async function resetPassword(username: string): Promise<void> {
  const password = await asStaffAction('Reset a staff password', { username }, async (accounts) => {
    const generated = await accounts.resetPassword(username);
    if (generated === null) throw noSuchAccount(username);
    return generated;
  });
  console.log(`The new password of ${username} is ${password}`);
}

async function resetTwoFactor(username: string): Promise<void> {
  await asStaffAction("Turn off a staff account's two-factor sign-in", { username }, async (accounts) => {
    if (!(await accounts.resetTwoFactor(username))) throw noSuchAccount(username);
  });
  console.log(`Two-factor sign-in is off for ${username}.`);
}

/** Takes an option that is repeated, or a list with commas. */
const listed = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text
    .toLowerCase()
    .split(',')
    .map((name) => name.trim()),
];

export function addStaffCommands(program: Command): void {
  const staff = program.command('staff').description('manage staff accounts');
  staff
    .command('add <name>')
    .description('add an account and print its generated password')
    .option('--role <roles>', `any of ${STAFF_ROLES.join(', ')} (default: admin)`, listed)
    .option('--brand <ids>', 'limit the account to these brands (default: all)', listed)
    .action(add);
  staff
    .command('reset-password <name>')
    .description("print a new password, and end the account's sessions")
    .action(resetPassword);
  staff
    .command('reset-two-factor <name>')
    .description('turn off two-factor sign-in, for a lost authenticator')
    .action(resetTwoFactor);
}
