import { type Choice, formatInspection, inspectRecording, MAX_MATCHES, USUAL_MATCHES } from '@pavilion/feeds';
import { Command, InvalidArgumentError, Option } from 'commander';
import { VERSION } from '../version';
import { brandNew } from './brand-new';
import { addBrandTokensCommand } from './brand-tokens';
import { addBrandTransferCommands } from './brand-transfer';
import { addDatabaseCommands, ledgerAudit } from './database';
import { addFairCommands } from './fair';
import { withSandboxProvider } from './sandbox-provider';
import { addStaffCommands } from './staff';
import { start, type StartOptions } from './start';

const SETTINGS_HELP = `
Settings come from the environment: PORT (4200), HOST (127.0.0.1), DATA_DIR (.data), DATABASE_URL and ADMIN_PASSWORD.
docs/reference/settings.md lists them all.`;

/** Takes a decimal comma too, but not before three digits, where it could be grouping. */
const numberFrom =
  (min: number, max: number) =>
  (text: string): number => {
    const value = /^\d+(\.\d+|,\d{1,2})?$/.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
    if (!(value >= min && value <= max))
      throw new InvalidArgumentError(`Give a number from ${min} to ${max}.`);
    return value;
  };

const repeatable = (value: string, values: string[] = []): string[] => [...values, value];

const matchOption = (): Option =>
  new Option(
    '--match <words>',
    'only recorded matches with all these words in their teams, competition, date or path (repeatable)',
  ).argParser(repeatable);

const matchesOption = (): Option =>
  new Option(
    '--matches <n>',
    `how many recorded matches, up to ${MAX_MATCHES} (default: ${USUAL_MATCHES} from a big download)`,
  ).argParser((text) => {
    const count = numberFrom(1, MAX_MATCHES)(text);
    if (!Number.isInteger(count)) throw new InvalidArgumentError('Give a whole number.');
    return count;
  });

export function createProgram(): Command {
  const program = new Command('pavilion')
    .description('A white-label sports betting exchange')
    .version(VERSION)
    .enablePositionalOptions()
    .configureOutput({
      outputError: (text, write) =>
        write(
          `${text
            .replace(/^error:/, 'pavilion:')
            .trim()
            .replaceAll('\n', ' ')}\n`,
        ),
    });

  program
    .command('start')
    .description('serve every brand, the API and the sockets on one port')
    .option(
      '--feed <path>',
      'play a recording, or a folder or archive of them, in place of simulated matches (repeatable)',
      repeatable,
    )
    .addOption(matchOption())
    .addOption(matchesOption())
    .option('--speed <n>', 'times faster than life, bet delays too', numberFrom(0.1, 10_000), 1)
    .option('--start-in <seconds>', 'real time until recordings go in-play', numberFrom(0, 86_400), 60)
    .option('--lan', 'also serve each brand on a port of its own to the local network, to try it on a phone')
    .option(
      '--sandbox-provider',
      'also run a stand-in game provider with one game and a sportsbook, for play money',
    )
    .addHelpText('after', SETTINGS_HELP)
    .action((options: StartOptions & { sandboxProvider?: true }) =>
      options.sandboxProvider
        ? withSandboxProvider((companion) => start(options, companion))
        : start(options),
    );

  program
    .command('feed')
    .description('work with recordings of matches')
    .command('inspect <path>')
    .description('read a recording, or a folder or archive of them, and print the final state')
    .option('--json', 'print JSON in place of a table')
    .addOption(matchOption())
    .addOption(matchesOption())
    .action(async (path: string, { json, ...choice }: Choice & { json?: true }) => {
      const inspection = await inspectRecording(path, (line) => console.error(line), choice);
      console.log(json ? JSON.stringify(inspection, null, 2) : formatInspection(inspection));
    });

  program
    .command('ledger')
    .description('check the books')
    .command('audit')
    .description('recompute every balance and hold, and exit 0 only if all are right')
    .action(ledgerAudit);

  addFairCommands(program);
  addDatabaseCommands(program);
  addStaffCommands(program);

  const brand = program.command('brand').description('manage brands');
  brand
    .command('new [arguments...]')
    .description(
      'make a complete brand in this checkout: NAME --accent COLOUR [--logo FILE] [--features ...]',
    )
    .helpOption(false)
    .allowUnknownOption()
    .action(brandNew);
  addBrandTransferCommands(brand);
  addBrandTokensCommand(brand);

  return program;
}
