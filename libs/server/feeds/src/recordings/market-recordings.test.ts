import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { formatInspection, inspectRecording, readRecordings, type Recording } from '..';
import { useFolder } from '../../test/cricsheet-fixtures';
import { DEFAULT_FANCY_RULES, framesOf, resultsOf, stateOf } from '../../test/frames';
import { change, definition, finalScoreOf, lines, oddsEvent, PRICES } from '../../test/market-fixtures';

const folder = useFolder();
const image = change(1000, { img: true, marketDefinition: definition(), rc: PRICES });
const inPlay = change(5000, { marketDefinition: definition({ inPlay: true }) });

async function replaysOf(files: string[], notices: string[] = []) {
  const all = await readRecordings(files, (notice) => notices.push(notice));
  return all.flatMap((recording) => recording.replays({ speed: 1, rules: DEFAULT_FANCY_RULES, all }));
}
const played = async (...messages: object[]) =>
  framesOf((await replaysOf([folder.save(lines(...messages))]))[0]!.script);
const runnersIn = async (content: string | Buffer) => {
  const inspection = await inspectRecording(folder.save(content));
  return 'markets' in inspection ? inspection.markets.flatMap(({ runners }) => runners) : [];
};

describe('a Betfair recording', () => {
  test('sizes replace, 0 deletes, levels move, and an image starts afresh', async () => {
    const deeper = change(2000, {
      rc: [
        {
          id: 11,
          atb: [
            [1.49, 40],
            [1.5, 0],
          ],
          atl: [[1.52, 7]],
        },
      ],
    });
    expect((await runnersIn(lines(image, deeper)))[0]).toMatchObject({
      bestBack: { price: 1.49, size: 40 },
      bestLay: { price: 1.52, size: 7 },
    });

    const levels = change(3000, {
      img: true,
      rc: [
        {
          id: 11,
          batb: [
            [0, 2, 5],
            [1, 1.9, 6],
          ],
        },
      ],
    });
    const moved = change(4000, {
      rc: [
        {
          id: 11,
          batb: [
            [0, 1.9, 6],
            [1, 0, 0],
          ],
        },
      ],
    });
    expect(await runnersIn(lines(image, levels, moved))).toMatchObject([
      { bestBack: { price: 1.9, size: 6 }, bestLay: null },
      { bestBack: null, bestLay: null },
    ]);
  });

  test('one selection at two handicaps is two runners', async () => {
    const rc = [-1, 1].map((hc) => ({ id: 11, hc, atb: [[3 + hc, 10]] }));
    expect(await runnersIn(lines(change(1, { rc })))).toMatchObject([
      { id: 11, handicap: -1, bestBack: { price: 2 } },
      { id: 11, handicap: 1, bestBack: { price: 4 } },
    ]);
  });

  test.each([
    ['gzip', (text: string) => gzipSync(text)],
    [
      'CRLF with blank lines and a byte order mark',
      (text: string) => `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`,
    ],
    ['UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    [
      'times with a space and a short offset',
      (text: string) => text.replace('T14:00:00.000Z', ' 15:00:00+0100'),
    ],
    ['a JSON list', () => JSON.stringify([image, inPlay], null, 2)],
  ])('reads the same as %s', async (_, save) => {
    expect(await runnersIn(save(lines(image, inPlay)))).toEqual(await runnersIn(lines(image, inPlay)));
  });

  test.each([
    ['broken on line 2; the file may have been cut short', lines(image, inPlay).slice(0, -20)],
    [
      'on line 2, mc[0].rc[0].atb[0][1] is wrong',
      lines(image, change(2, { rc: [{ id: 11, atb: [[2, -1]] }] })),
    ],
    ['gzip data is damaged', gzipSync(lines(image)).subarray(0, 60)],
    ['bzip2 data is damaged', 'BZh91AY&SY not really'],
  ])('is refused: %s', async (cause, content) => {
    await expect(runnersIn(content)).rejects.toThrow(cause);
  });

  test('opens on its last prices before play, and suspends for a 503 and for a long silence', async () => {
    const late = { op: 'mcm', pt: 9000, status: 503 };
    const frames = await played(
      image,
      inPlay,
      late,
      { op: 'mcm', pt: 12_000 },
      change(900_000, { rc: PRICES }),
      { op: 'mcm', pt: 901_000 },
    );

    expect(stateOf(frames[0]!, '1.1')).toMatchObject({
      probabilities: [expect.closeTo(0.662, 2), expect.closeTo(0.338, 2)],
      ladders: [{ back: [{ price: 1.5, size: 600 }] }, { lay: [{ price: 3, size: 300 }] }],
    });
    expect(frames.map((frame) => [frame.at, stateOf(frame, '1.1')?.status])).toEqual([
      [-1, 'open'],
      [0, 'open'],
      [4000, 'suspended'],
      [7000, 'open'],
      [307_000, 'suspended'],
      [895_000, 'open'],
      [896_000, undefined],
    ]);
    expect(resultsOf(frames.at(-1)!)).toEqual({ '1.1': 'The recording ends before its result.' });
  });

  test.each([
    [['LOSER', 'WINNER'], [1]],
    [
      ['WINNER', 'WINNER'],
      [0, 1],
    ],
    [['REMOVED', 'REMOVED'], []],
    [['LOSER', 'LOSER'], expect.stringContaining('LOSER, LOSER')],
    [['WINNER', 'REMOVED'], expect.stringContaining('WINNER, REMOVED')],
  ])('closed as %j gives %j', async (statuses, result) => {
    const closed = change(9000, { marketDefinition: definition({ status: 'CLOSED' }, statuses) });
    expect(resultsOf((await played(image, inPlay, closed)).at(-1)!)).toEqual({ '1.1': result });
  });

  test("an event's markets are one match, and other kinds are skipped with a line", async () => {
    const soccer = (id: string, marketType: string) => ({
      id,
      marketDefinition: definition({ eventTypeId: '1', marketType }),
      rc: PRICES,
    });
    const mc = [soccer('1.3', 'OVER_UNDER_25'), soccer('1.4', 'CORRECT_SCORE'), soccer('1.5', 'MATCH_ODDS')];
    const notices: string[] = [];
    const [replay, ...others] = await replaysOf([folder.save(lines({ op: 'mcm', pt: 1, mc }))], notices);

    expect(others).toEqual([]);
    expect(framesOf(replay!.script)[0]!.markets.map(({ listing }) => listing.name)).toEqual([
      'Match Odds',
      'Over/Under 2.5 Goals',
    ]);
    expect(notices).toEqual([
      expect.stringContaining('1 market of a kind that is not offered (soccer CORRECT_SCORE)'),
    ]);
  });

  test("a runner's prices include those that the others' orders make, unless Betfair displays its own", async () => {
    const laddersOf = async (rc: object[], changes: object = {}, statuses?: string[]) => {
      const [frame] = await played(
        change(1, { img: true, marketDefinition: definition(changes, statuses), rc }),
      );
      return stateOf(frame!, '1.1')!.ladders!;
    };
    const thin = [
      { id: 11, atb: [[1.18, 500]], atl: [[1.19, 620]] },
      { id: 22, atb: [[3, 50]] },
    ];
    expect((await laddersOf(thin))[1]).toEqual({
      back: [
        { price: 6.2, size: 119 },
        { price: 3, size: 50 },
      ],
      lay: [{ price: 6.6, size: 89.39 }],
    });
    expect((await laddersOf(thin, { crossMatching: false }))[1]).toEqual({
      back: [{ price: 3, size: 50 }],
      lay: [],
    });
    const displayed = [
      { ...thin[0], bdatb: [[0, 1.18, 500]] },
      { ...thin[1], bdatb: [[0, 6, 7]] },
    ];
    expect((await laddersOf(displayed))[1]!.back).toEqual([{ price: 6, size: 7 }]);

    const threeWay = [
      { id: 11, atb: [[1.98, 9]], atl: [[2, 120]] },
      { id: 22, atb: [[2.9, 9]], atl: [[3, 150]] },
    ];
    expect((await laddersOf(threeWay, {}, ['ACTIVE', 'ACTIVE', 'ACTIVE']))[2]!.back).toEqual([
      { price: 6, size: 40 },
    ]);
  });

  test('of two copies of a market the higher version stands, in either order', async () => {
    const copy = (version: number, status: string, price: number) => ({
      id: '1.1',
      img: true,
      marketDefinition: definition({ version, status }),
      rc: [{ id: 11, atb: [[price, 10]] }],
    });
    const [newer, older] = [copy(8, 'SUSPENDED', 2), copy(7, 'OPEN', 3)];
    for (const messages of [[[newer, older]], [[older, newer]], [[newer], [older]]]) {
      const text = lines(
        ...messages.map((mc, index) => ({ op: 'mcm', ct: index ? undefined : 'SUB_IMAGE', mc })),
      );
      expect(await inspectRecording(folder.save(text))).toMatchObject({
        markets: [{ status: 'SUSPENDED', runners: [{ bestBack: { price: 2 } }, {}] }],
      });
    }
  });

  test('the table shows the best prices', async () => {
    expect(formatInspection(await inspectRecording(folder.save(lines(image, inPlay)))).split('\n')).toEqual([
      'Market  State          Runner  Status        Back          Lay',
      '1.1     OPEN, in play  11      ACTIVE  300 at 1.5  200 at 1.52',
      '                       22      ACTIVE  100 at 2.9     150 at 3',
    ]);
  });
});

describe('a reply of The Odds API', () => {
  const fair = { Draw: 4, 'Old Quay': 4, Northgate: 2 };
  const replayed = async (...replies: object[]) =>
    framesOf(
      (await replaysOf(replies.map((reply, index) => folder.save([reply], `${index}.json`))))[0]!.script,
    );

  test.each([
    [
      'decimal odds, with a stray bookmaker',
      [{ Northgate: 1.8, Draw: 3.6, 'Old Quay': 3.6 }, fair, { ...fair, Northgate: 9 }],
    ],
    ['American odds', [{ Draw: 260, Northgate: -125, 'Old Quay': 260 }]],
  ])('outcomes are matched by name, from %s', async (_, books) => {
    const [{ listing, state }] = (await replayed(oddsEvent(books)))[0]!.markets as [any];
    expect(listing.runners).toEqual(['Northgate', 'Old Quay', { name: 'The Draw', role: 'draw' }]);
    expect(state.probabilities).toEqual([0.5, 0.25, 0.25].map((chance) => expect.closeTo(chance, 6)));
  });

  test.each([
    ['a win', finalScoreOf('10', '9'), {}, [0]],
    ['a draw', finalScoreOf('1', '1'), {}, [2]],
    ['a missing score', finalScoreOf('1', null), {}, expect.stringContaining('without a score')],
    [
      'a cup tie',
      finalScoreOf('2', '1'),
      { sport_key: 'soccer_fa_cup' },
      expect.stringContaining('extra time'),
    ],
    [
      'a league in the month of its play-offs',
      finalScoreOf('2', '1'),
      { sport_key: 'soccer_efl_champ', commence_time: '2030-05-25T14:00:00Z' },
      expect.stringContaining('extra time'),
    ],
    [
      'the same league in winter',
      finalScoreOf('2', '1'),
      { sport_key: 'soccer_efl_champ', commence_time: '2030-01-12T15:00:00Z' },
      [0],
    ],
    [
      'a league that we do not know',
      finalScoreOf('2', '1'),
      { sport_key: 'soccer_argentina_primera_division' },
      expect.stringContaining('extra time'),
    ],
    ['another match', finalScoreOf('2', '1', { id: 'e2' }), {}, expect.stringContaining('None of the files')],
  ])('a file of scores with %s', async (_, scores, changes, result) => {
    expect(resultsOf((await replayed(oddsEvent([fair], changes), scores)).at(-1)!)).toEqual({
      match_odds: result,
    });
  });
});

const data = process.env.PAVILION_DATA;
if (!data) console.warn('Skipping the real Betfair and Odds API files: PAVILION_DATA is not set.');

(data ? describe : describe.skip)('real files', () => {
  const betfair = join(data ?? '', 'betfair');
  const notices: string[] = [];
  let all: Recording[];
  // Reading the longest takes seconds, so it is done once.
  beforeAll(async () => {
    all = await readRecordings([betfair, join(data!, 'odds-api')], (notice) => notices.push(notice));
  }, 60_000);

  test('inspecting agrees with every entry of expected.json', async () => {
    const entries = JSON.parse(readFileSync(join(betfair, 'expected.json'), 'utf8'));
    expect(entries.length).toBeGreaterThan(0);
    for (const { file, afterLine, markets } of entries) {
      if (afterLine === 10_000 && !process.env.PAVILION_FULL) continue;
      const path = join(betfair, file);
      const written = file.endsWith('.bz2') ? [] : readFileSync(path, 'utf8').trimEnd().split('\n');
      const inspection =
        afterLine < written.length
          ? await inspectRecording(folder.save(written.slice(0, afterLine).join('\n')))
          : all.find((recording) => recording.file === path)!.inspection;
      expect(inspection).toEqual({ markets });
    }
  }, 60_000);

  test('every file loads, and gives the matches that we offer', () => {
    const offered = all.flatMap((recording) => {
      const count = recording.replays({ speed: 1, rules: DEFAULT_FANCY_RULES, all }).length;
      return count > 0 ? count : [];
    });

    expect(offered).toEqual([1, 140, 1, 20]);
    for (const kind of [
      '60 markets .*ASIAN_HANDICAP',
      'event type 7 WIN',
      'no definition',
      'basketball_nba',
      'americanfootball_nfl',
    ]) {
      expect(notices.join('\n')).toMatch(new RegExp(kind));
    }
  }, 60_000);
});
