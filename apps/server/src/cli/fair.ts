import {
  bytesOf,
  cardsVerifier,
  earlierHash,
  floatsOf,
  runVerifier,
  type Seeds,
  sha256Hex,
  take,
  type Verifier,
  VERIFIERS,
} from '@pavilion/fairness';
import { UsageError } from '@pavilion/runtime';
import { type Command, InvalidArgumentError, Option } from 'commander';

const COUNT = { count: { min: 1, max: 10_000, initial: 1 } };

type Named = Verifier & { readonly name: string };

/** The steps beneath the games, for whoever writes a verifier of their own. */
const STEPS: readonly Named[] = [
  { ...cardsVerifier, name: 'cards' },
  {
    name: 'bytes',
    source: 'seeds',
    options: COUNT,
    result: (seeds, option) => take(option('count'), bytesOf(seeds)),
  },
  {
    name: 'floats',
    source: 'seeds',
    options: COUNT,
    result: (seeds, option) => take(option('count'), floatsOf(seeds)),
  },
  {
    name: 'hash-chain',
    source: 'chain',
    options: { steps: { min: 0, max: 10_000_000, initial: 1 } },
    result: ({ serverSeed }, option) => earlierHash(serverSeed, option('steps')),
  },
];

const ALL = [
  ...Object.entries(VERIFIERS).map(([name, verifier]): Named => ({ name, ...verifier })),
  ...STEPS,
];
const GAME_NAMES = ALL.map(({ name }) => name).join(', ');
const OPTION_NAMES = [...new Set(ALL.flatMap(({ options = {} }) => Object.keys(options)))];

interface Flags extends Partial<Seeds> {
  gameHash?: string;
  salt?: string;
  json?: true;
}

function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number, in digits.');
  return Number(text);
}

function seedsFrom({ name, source }: Named, flags: Flags): Seeds {
  function given<Value>(value: Value | undefined, flag: string): Value {
    if (value === undefined || value === '') throw new UsageError(`${name} needs ${flag}.`);
    return value;
  }
  // Seeds never begin or end with a space, so one that came with a paste is dropped.
  const serverSeed = (flags.serverSeed ?? flags.gameHash)?.trim();
  const clientSeed = (flags.clientSeed ?? flags.salt)?.trim();
  if (source === 'chain') {
    const hash = given(serverSeed, '--game-hash');
    return {
      serverSeed: hash,
      clientSeed: name === 'hash-chain' ? '' : given(clientSeed, '--salt'),
      nonce: 0,
    };
  }
  return {
    serverSeed: given(serverSeed, '--server-seed'),
    clientSeed: given(clientSeed, '--client-seed'),
    nonce: given(flags.nonce, '--nonce'),
  };
}

function verify(game: string, flags: Flags & Record<string, number | undefined>): void {
  const verifier = ALL.find(({ name }) => name === game.trim().toLowerCase());
  if (!verifier) throw new UsageError(`There is no game "${game}". Choose from ${GAME_NAMES}.`);
  const seeds = seedsFrom(verifier, flags);
  const options = Object.entries(verifier.options ?? {}).map(([name, { min, max, initial }]) => {
    const value = flags[name] ?? initial;
    if (value < min || value > max) throw new UsageError(`--${name} must be from ${min} to ${max}.`);
    return `${name}: ${value}`;
  });
  const result = runVerifier(verifier, seeds, flags);
  const hash = `SHA-256 of the ${verifier.source === 'chain' ? 'game hash' : 'server seed'}: ${sha256Hex(seeds.serverSeed)}`;
  console.log(
    flags.json
      ? JSON.stringify({ result })
      : [`result: ${JSON.stringify(result)}`, ...options, hash].join('\n'),
  );
}

export function addFairCommands(program: Command): void {
  const command = program
    .command('fair')
    .description('check casino rounds')
    .command('verify')
    .description('work out the result of a round from its seeds, with no server')
    .argument('<game>', GAME_NAMES)
    .option('--server-seed <seed>', 'as revealed when it was rotated')
    .option('--client-seed <seed>', "the player's own seed")
    .option('--nonce <n>', "the round's number under that pair, from 0", wholeNumber)
    .addOption(new Option('--game-hash <hash>', "a shared round's hash").conflicts('serverSeed'))
    .addOption(new Option('--salt <salt>', "the salt of a shared round's chain").conflicts('clientSeed'));
  for (const name of OPTION_NAMES) {
    const uses = ALL.flatMap(({ name: game, options }) => {
      const range = options?.[name];
      return range ? `${game}: ${range.min} to ${range.max}, by default ${range.initial}` : [];
    });
    command.option(`--${name} <n>`, uses.join('; '), wholeNumber);
  }
  command.option('--json', 'print {"result": ...} alone').action(verify);
}
