import { STAFF_ROLES } from '@pavilion/contract';
import type { Command } from 'commander';
import { runTask } from './tasks/run-task';

interface AddOptions {
  role?: string[];
  brand?: string[];
}

async function add(username: string, { role = ['admin'], brand }: AddOptions): Promise<void> {
  console.log(
    `Added ${username}, with the password ${await runTask('addStaff', username, role, brand ?? null)}`,
  );
}

async function resetPassword(username: string): Promise<void> {
  console.log(`The new password of ${username} is ${await runTask('resetPassword', username)}`);
}

async function resetTwoFactor(username: string): Promise<void> {
  await runTask('resetTwoFactor', username);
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
