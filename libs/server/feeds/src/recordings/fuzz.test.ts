import { gzipSync } from 'node:zlib';
import { UsageError } from '@pavilion/runtime';
import fc from 'fast-check';
import { formatInspection, readRecordings } from '..';
import { cricsheet, useFolder } from '../../test/cricsheet-fixtures';
import { DEFAULT_FANCY_RULES } from '../../test/frames';
import { change, definition, finalScoreOf, lines, oddsEvent, PRICES } from '../../test/market-fixtures';

const folder = useFolder();
const RUNS = process.env.PAVILION_FULL ? 2000 : 60;

const ODD_VALUES = [
  undefined,
  null,
  true,
  '',
  ' ',
  'x',
  '5',
  '__proto__',
  'a\u0000',
  0,
  -1,
  0.5,
  21,
  1e9,
  1e308,
  [],
  [[]],
  [null],
  {},
];

const asJson = (value: unknown) => JSON.stringify(value) ?? '';
const SAMPLES = {
  Cricsheet: [cricsheet(), asJson],
  Betfair: [
    [
      change(1000, { img: true, marketDefinition: definition(), rc: PRICES }),
      change(2000, {
        marketDefinition: definition({ inPlay: true, betDelay: 5 }),
        rc: [{ id: 11, ltp: 1.4, trd: [[1.4, 9]], batb: [[0, 1.4, 5]] }],
      }),
      change(3000, { marketDefinition: definition({ status: 'CLOSED' }, ['WINNER', 'LOSER']) }),
    ],
    (messages) => lines(...messages),
  ],
  'The Odds API': [
    [oddsEvent([{ Northgate: 2.1, Draw: 3.3, 'Old Quay': 3.6 }]), finalScoreOf('2', '1', { id: 'e2' })],
    asJson,
  ],
} as const;

/** Every place in a JSON value, as its holder and its key. */
const placesIn = (holder: any): [any, string][] =>
  typeof holder === 'object' && holder
    ? Object.keys(holder).flatMap((key) => [[holder, key], ...placesIn(holder[key])] as [any, string][])
    : [];

const edits = <Value>(values: fc.Arbitrary<Value>) =>
  fc.array(fc.tuple(fc.nat(), values), { minLength: 1, maxLength: 3 });

/** True if the file plays to its end, and false if it is refused in one line. Anything else throws. */
async function isPlayed(content: string | Buffer) {
  const file = folder.save(content);
  const all = await readRecordings([file]).catch((error) => {
    if (!(error instanceof UsageError)) throw error;
    expect(error.message).toMatch(/^Cannot read [^\n]+$/);
    return [];
  });
  for (const recording of all) {
    formatInspection(recording.inspection);
    for (const { script } of recording.replays({ speed: 1, rules: DEFAULT_FANCY_RULES, all }))
      for (const step of [script.steps[0], script.steps.at(-2), script.steps.at(-1)]) step?.scene();
  }
  return all.length > 0;
}

describe.each(Object.entries(SAMPLES))('a damaged file of %s', (_, [sample, write]) => {
  test('with odd values is played or refused', async () => {
    const outcomes = new Set<boolean>();
    await fc.assert(
      fc.asyncProperty(edits(fc.constantFrom(...ODD_VALUES)), async (changes) => {
        const copy = JSON.parse(JSON.stringify(sample));
        const places = placesIn(copy);
        for (const [at, value] of changes) {
          const [holder, key] = places[at % places.length]!;
          holder[key] = value;
        }
        outcomes.add(await isPlayed(write(copy)));
      }),
      { seed: 1, numRuns: RUNS },
    );
    expect(outcomes).toEqual(new Set([true, false]));
  });

  test('with wrong or missing bytes is played or refused', () =>
    fc.assert(
      fc.asyncProperty(
        fc.boolean(),
        edits(fc.nat(255)),
        fc.option(fc.nat(), { freq: 2 }),
        async (isPacked, changes, end) => {
          const bytes = isPacked ? gzipSync(write(sample as any)) : Buffer.from(write(sample as any));
          for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
          await isPlayed(bytes.subarray(0, end === null ? undefined : end % bytes.length));
        },
      ),
      { seed: 1, numRuns: RUNS },
    ));
});
