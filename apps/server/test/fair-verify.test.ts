import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { Command } from 'commander';
import { addFairCommands } from '../src/cli/fair';

const DATA = process.env.PAVILION_DATA;

function verify(...args: string[]) {
  const log = jest.spyOn(console, 'log').mockImplementation(() => undefined);
  const program = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  addFairCommands(program);
  try {
    program.parse(['fair', 'verify', ...args], { from: 'user' });
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

const seeds = ['--server-seed', 'server seed', '--client-seed', 'client seed'];

(DATA ? test : test.skip)(
  'every published vector passes (needs PAVILION_DATA)',
  () => {
    const vectors = JSON.parse(readFileSync(join(DATA!, 'fair-vectors.json'), 'utf8'));
    // One chain has over a million links, which is left to the full run.
    const sampled = vectors.filter(({ input }) => process.env.PAVILION_FULL || !(input.steps > 10_000));
    expect(sampled.length).toBeGreaterThan(40);
    for (const { game, input, expected } of sampled) {
      const flags = Object.entries(input).flatMap(([name, value]) => [
        `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
        String(value),
      ]);
      expect({ game, input, ...JSON.parse(verify(game, ...flags, '--json')) }).toEqual({
        game,
        input,
        result: expected,
      });
    }
  },
  90_000,
);

test('a pasted seed and a capitalised game give the same result as clean ones', () => {
  const clean = verify('dice', ...seeds, '--nonce', '7', '--json');
  expect(clean).toMatch(/^\{"result":[\d.]+\}$/);
  expect(
    verify(
      'Dice',
      '--server-seed',
      ' server seed\r\n',
      '--client-seed',
      'client seed ',
      '--nonce',
      '7',
      '--json',
    ),
  ).toBe(clean);
});

test.each([
  [['bingo', ...seeds, '--nonce', '1'], /no game "bingo".*dice/],
  [['dice', ...seeds], /needs --nonce/],
  [['dice', ...seeds, '--nonce', '1.5'], /whole number/],
  [['mines', ...seeds, '--nonce', '1', '--mines', '25'], /--mines must be from 1 to 24/],
  [['crash', '--game-hash', 'ab'], /needs --salt/],
])('%j is refused with its cause', (args, cause) => {
  expect(() => verify(...args)).toThrow(cause);
});
