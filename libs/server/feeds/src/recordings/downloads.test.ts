import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Choice, formatInspection, inspectRecording, readRecordings } from '..';
import { tar, TAR_BZ2, zip } from '../../test/archive-fixtures';
import { ball, cricsheet, innings, singles, useFolder } from '../../test/cricsheet-fixtures';
import { DEFAULT_FANCY_RULES, framesOf, resultsOf } from '../../test/frames';
import { change, definition, lines, PRICES } from '../../test/market-fixtures';

const folder = useFolder();

async function read(path: string, choice?: Choice) {
  const notices: string[] = [];
  const all = await readRecordings([path], (line) => notices.push(line), choice);
  const replays = all.flatMap((recording) =>
    recording.replays({ speed: 1, rules: DEFAULT_FANCY_RULES, all }),
  );
  return {
    notices,
    names: replays.map(({ script }) => script.name),
    scripts: replays.map(({ script }) => script),
    results: replays.map(({ script }) => resultsOf(script.steps.at(-1)!.scene())),
  };
}

const match = (home: string, info: object = {}) => cricsheet({ teams: [home, 'Foxes'], ...info }, []);
const TEST_MATCH = match('Whites', { match_type: 'Test' });
const DOWNLOAD = {
  'README.txt': 'About these files',
  '__MACOSX/2030/._1.json': '\0\u0005',
  '2030/1.json': match('Gulls'),
  '2030/2.json': TEST_MATCH,
  '2030/June/3.json.gz': gzipSync(JSON.stringify(match('Owls'))),
};

describe('a download', () => {
  test.each<[string, () => Buffer | Promise<Buffer>]>([
    ['zip', () => zip(DOWNLOAD)],
    ['tar', () => tar(DOWNLOAD)],
    ['tar.gz', async () => gzipSync(await tar(DOWNLOAD))],
    ['tar.zip', async () => zip({ 'data.tar': await tar(DOWNLOAD) })],
    ['zip.tar', () => tar({ './all.zip': zip(DOWNLOAD) })],
  ])('plays from a .%s, with a line for a Test match', async (ending, make) => {
    const { names, notices } = await read(folder.save(await make(), `download.${ending}`));
    expect(names).toEqual(['Gulls v Foxes', 'Owls v Foxes']);
    expect(notices).toEqual([expect.stringMatching(/^Skipped .*2030\/2.json: its match type is "Test"/)]);
  });

  test('plays from a .tar.bz2 of .bz2 files', async () => {
    expect((await read(folder.save(TAR_BZ2, 'data'))).results).toEqual([{ '1.7': [0] }]);
  });

  test('plays from nested folders, through a link that leads back up, and is inspected match by match', async () => {
    for (const [name, content] of Object.entries(DOWNLOAD)) folder.save(content, name);
    symlinkSync(folder.path, join(folder.path, '2030/up'));
    const inspection = await inspectRecording(folder.path);

    expect((await read(folder.path)).names).toEqual(['Gulls v Foxes', 'Owls v Foxes']);
    expect(inspection).toMatchObject({ matches: [{ name: 'Gulls v Foxes', result: { kind: 'void' } }, {}] });
    expect(formatInspection(inspection)).toContain(`Owls v Foxes, T20 (${folder.path}/2030/June/3.json.gz)`);
  });

  test('that holds nothing on offer stops no start, and brings no simulated match in its place', async () => {
    const file = folder.save(TEST_MATCH);
    expect(await read(file)).toMatchObject({ names: [], notices: [expect.stringContaining('"Test"')] });
    expect(await readRecordings([file])).toHaveLength(1);
  });

  test.each([
    ['JSON stops before the end', zip({ 'a.json': '{"info":' })],
    ['bzip2 data is damaged', zip({ 'a.bz2': 'BZh91AY&SY not really' })],
    ['checksum', zip({ 'a.json': match('Owls') }, { checksum: () => 1 })],
    ['needs a password', zip({ 'a.json': match('Owls') }, { flags: 1 })],
  ])('passes over a file in an archive with the cause: %s', async (cause, inner) => {
    const { names, notices } = await read(
      folder.save(await tar({ 'a.zip': inner, 'b.json': match('Gulls') })),
    );
    expect([names, notices]).toEqual([['Gulls v Foxes'], [expect.stringContaining(cause)]]);
  });

  test.each<[string, () => Buffer | Promise<Buffer>]>([
    ['zip', () => zip(DOWNLOAD).subarray(0, -30)],
    ['tar', async () => (await tar(DOWNLOAD)).subarray(0, 2600)],
    ['gzip', async () => gzipSync(await tar(DOWNLOAD)).subarray(0, -60)],
    ['bzip2', () => TAR_BZ2.subarray(0, -60)],
  ])('that was cut short is refused: %s', async (packing, make) => {
    await expect(read(folder.save(await make()))).rejects.toThrow(
      `its ${packing} data is damaged or cut short`,
    );
  });

  test('writes nothing and follows none of its links', async () => {
    const outside = folder.save(match('Owls'), 'outside.json');
    const file = folder.save(
      await tar({ '../escaped.json': match('Gulls') }, { 'link.json': outside }),
      'in/a.tar',
    );
    expect((await read(file)).names).toEqual(['Gulls v Foxes']);
    await expect(read(folder.save(zip({ '../escaped.json': match('Gulls') }), 'in/a.zip'))).rejects.toThrow(
      'invalid relative path',
    );
    expect(readdirSync(folder.path, { recursive: true }).sort()).toEqual([
      'in',
      'in/a.tar',
      'in/a.zip',
      'outside.json',
    ]);
  });

  test('is held to its limits', async () => {
    const limits = { fileMb: 1, totalMb: 2, entries: 5, folderDepth: 2, layers: 2 };
    const within = (path: string) => readRecordings([path], undefined, {}, limits);
    const padded = (kilobytes: number) => JSON.stringify(match('Gulls')).padEnd(kilobytes * 1024);
    const copies = (count: number, content: string) =>
      zip(Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.json`, content])));

    expect(await within(folder.save(copies(2, padded(900))))).not.toEqual([]);
    await expect(within(folder.save(gzipSync(padded(1025))))).rejects.toThrow('unpacks to more than 1 MB');
    await expect(within(folder.save(copies(3, padded(900))))).rejects.toThrow('more than 2 MB in all');
    await expect(within(folder.save(copies(6, padded(1))))).rejects.toThrow('more than 5 files');
    await expect(within(folder.save(zip({ 'a.zip': zip({ 'b.zip': zip({}) }) })))).rejects.toThrow(
      'packed more than 2 times',
    );
    mkdirSync(join(folder.path, 'a/b/c'), { recursive: true });
    await expect(within(folder.path)).rejects.toThrow('more than 2 folders deep');
  });
});

describe('thousands of matches', () => {
  const files = Array.from({ length: 3000 }, (_, index) => [
    `${1000 + index}.json`,
    index % 2
      ? TEST_MATCH
      : match(`Side ${index}`, { dates: [`${2000 + (index % 7)}-06-01`], event: { name: 'Côte Cup' } }),
  ]);
  const all = zip(Object.fromEntries(files));

  test('give the first 100, and few lines, which say how to choose', async () => {
    const { names, notices } = await read(folder.save(all));
    expect([names.length, names.at(-1), notices.length]).toEqual([100, 'Side 198 v Foxes', 22]);
    expect(notices.slice(-2)).toEqual([
      'Skipped 80 more in the same way.',
      expect.stringMatching(/^Took the first 100 matches, and there are more.*--match WORDS.*--matches N/),
    ]);
  });

  test.each([
    [{ matches: 2 }, [0, 2]],
    [{ match: ['side 20', '1004.json'] }, [4, 20]],
    [{ match: ['CÔTE 2003'], matches: 2 }, [10, 24]],
  ])('are chosen by %j', async (choice, sides) => {
    const { names } = await read(folder.save(zip(Object.fromEntries(files.slice(0, 300)))), choice);
    expect(names).toEqual(sides.map((side) => `Side ${side} v Foxes`));
  });

  test('a choice that finds nothing is refused', () =>
    expect(read(folder.save(match('Gulls')), { match: ['Gull'] })).rejects.toThrow(
      'No recorded match has the words "Gull"',
    ));
});

describe("Betfair's files of one event", () => {
  const life = (id: string, marketType: string, closing: object = {}, statuses = ['WINNER', 'LOSER']) => {
    const kind = { eventTypeId: '2', marketType, eventName: 'Gulls v Foxes', numberOfWinners: 1 };
    return [
      change(1000, { id, img: true, marketDefinition: definition(kind), rc: PRICES }),
      change(2000, { id, marketDefinition: definition({ ...kind, inPlay: true }) }),
      change(3000, { id, marketDefinition: definition({ ...kind, status: 'CLOSED', ...closing }, statuses) }),
    ];
  };
  const [odds, set] = [life('1.2', 'MATCH_ODDS'), life('1.1', 'SET_WINNER', {}, ['LOSER', 'WINNER'])];
  const event = lines(...odds.flatMap((message, index) => [message, set[index]!]));

  test.each([
    ['its markets', { '1.1': lines(...set), '1.2': lines(...odds) }],
    ['its markets and its own', { '1.1': lines(...set), '1.2': lines(...odds), '900': event }],
    ['a market cut short and its own', { '1.2': lines(...odds.slice(0, 2)), '900': event }],
  ])('are one match with two markets: %s', async (_, files) => {
    for (const [name, content] of Object.entries(files)) folder.save(content, name);
    const { scripts, results, notices } = await read(folder.path, { matches: 1 });

    expect([results, notices]).toEqual([[{ '1.2': [0], '1.1': [1] }], []]);
    expect(scripts[0]!.steps[0]!.scene().markets.map(({ listing }) => listing.name)).toEqual([
      'Match Odds',
      'Set Winner',
    ]);
    expect(await inspectRecording(folder.path)).toMatchObject({
      matches: [{}],
      markets: [{ id: '1.2' }, { id: '1.1' }],
    });
  });

  test('two winners are no dead heat unless the market was to have one', async () => {
    const file = folder.save(
      lines(...life('1.1', 'MATCH_ODDS', { numberOfWinners: 0 }, ['WINNER', 'WINNER'])),
    );
    expect((await read(file)).results).toEqual([{ '1.1': expect.stringContaining('no dead heat') }]);
    expect(formatInspection(await inspectRecording(file))).toContain('1.1 waits for staff');
  });

  test('a market that closes with only its winner is not called skipped', async () => {
    const file = folder.save(lines(...life('1.1', 'MATCH_ODDS', {}, ['WINNER'])));
    expect(await read(file)).toMatchObject({ names: ['Gulls v Foxes'], notices: [] });
  });
});

test('The Hundred is scored, priced and settled in sets of five', async () => {
  const sets = (runs: number) =>
    Array.from({ length: 20 }, () => Array.from({ length: 5 }, () => ball(runs)));
  const played = [
    innings('Gulls', sets(1)),
    innings('Foxes', [singles(5), singles(2)], { target: { runs: 101, overs: 20 } }),
  ];
  const { scripts, results } = await read(folder.save(cricsheet({ balls_per_over: 5, overs: 20 }, played)));
  const scores = scripts[0]!.steps.flatMap(({ openScore }) =>
    openScore?.sport === 'cricket' ? openScore : [],
  );

  expect(results[0]).toMatchObject({
    'session_runs:1:1': 5,
    'session_runs:1:5': 25,
    'session_runs:1:15': 75,
    'innings_runs:1:': 100,
  });
  expect(scores[6]).toMatchObject({ ballsPerOver: 5, innings: [{ overs: '1.1' }] });
  expect(scores.at(-1)!.chase).toEqual({ target: 101, runsNeeded: 95, ballsLeft: 94 });
  // A single off the last ball keeps the strike only when the ends change, after every second set.
  expect([5, 10].map((balls) => scores[balls]!.batters[0]!.onStrike)).toEqual([false, true]);
  const opening = scripts[0]!.steps[1]!.scene().markets.find(
    ({ listing }) => listing.key === 'session_runs:1:1',
  );
  expect(opening!.state.status).toBe('open');
});

const data = process.env.PAVILION_DATA;

(data ? test : test.skip).each<[string, object[], number]>([
  ['BASIC', [{ '1.900011': [0] }], 0],
  ['event-folder', [{ '1.900011': [0], '1.900099': [0] }], 0],
  ['mixed-cricsheet', [{ match_odds: [] }], 1],
  ['hundred.json', [{ match_odds: [] }], 0],
  ['zero-winners.ndjson', [{ '1.90006': expect.stringContaining('no dead heat') }], 0],
  ['close-one-winner.ndjson', [{ '1.90009': expect.anything() }], 0],
])('the sample download %s', async (name, results, skips) => {
  const path = join(data!, 'downloads', name);
  const found = await read(path);
  expect([found.results, found.notices.length]).toMatchObject([results, skips]);
  expect(framesOf(found.scripts[0]!).at(-1)!.isOver).toBe(true);
  expect(formatInspection(await inspectRecording(path))).toMatch(/WINNER|Result: void/);
});
