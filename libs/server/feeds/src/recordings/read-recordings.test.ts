import { truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { UsageError } from '@pavilion/runtime';
import { formatInspection, inspectRecording, readRecordings } from '..';
import { ball, cricsheet, innings, out, singles, useFolder } from '../../test/cricsheet-fixtures';

const folder = useFolder();

async function refusalOf(path: string) {
  const error = await readRecordings([path]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(`Cannot read ${path}: `);
  expect(error.message).not.toContain('\n');
  return error.message;
}

describe('a file as people save it', () => {
  const text = JSON.stringify(cricsheet(), null, 2).replaceAll('Foxes', 'Côte Foxes');

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a byte order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    [
      'decomposed accents and stray spaces',
      Buffer.from(text.replace('Côte Foxes', ' Co\u0302te\u00a0 Foxes')),
    ],
    ['gzip', gzipSync(text)],
    ['numbers in quotes', Buffer.from(text.replace(/: (\d+)/g, ': "$1"'))],
  ])('%s', async (_, bytes) => {
    expect(await inspectRecording(folder.save(bytes))).toStrictEqual({
      innings: [
        { team: 'Gulls', runs: 12, wickets: 0, legalBalls: 12, superOver: false },
        { team: 'Côte Foxes', runs: 11, wickets: 1, legalBalls: 12, superOver: false },
      ],
      result: { kind: 'win', winner: 'Gulls' },
    });
  });

  test('Windows-1252 gives the same scores, and a line about its accents', async () => {
    const notices: string[] = [];
    expect(
      await inspectRecording(folder.save(Buffer.from(text, 'latin1')), (line) => notices.push(line)),
    ).toMatchObject({
      innings: [{ runs: 12 }, { team: 'C\ufffdte Foxes', runs: 11 }],
      result: { winner: 'Gulls' },
    });
    expect(notices).toEqual([expect.stringContaining('save it as UTF-8')]);
  });
});

describe('a refusal names the file and the cause', () => {
  const withBall = (delivery: object) => cricsheet({}, [innings('Gulls', [[delivery]])]);
  const batting = (...teams: string[]) =>
    cricsheet(
      {},
      teams.map((team) => innings(team, [singles(1)])),
    );
  const wickets = Array.from({ length: 11 }, () => ball(0, {}, [out('bowled')]));
  const over = { over: 0, deliveries: singles(6) };

  test.each<[string, object | string]>([
    ['it is empty', ' \n'],
    ['may have been cut short', JSON.stringify(cricsheet()).slice(0, 500)],
    ['JSON is broken on line 3', '{\n"info": {},\n}'],
    ['only JSON is read', 'meta:\n  data_version: 0.9'],
    ['zip data is damaged', 'PK\x03\x04'],
    ['save it as UTF-8', Buffer.from('{}', 'utf16le')],
    ['not a Cricsheet match', `${'['.repeat(100_000)}${']'.repeat(100_000)}`],
    ['info.outcome is missing', cricsheet({ outcome: undefined })],
    ['gives no winner', cricsheet({ outcome: { result: 'draw' } })],
    ['winner "Owls" is not in info.teams', cricsheet({ outcome: { winner: 'Owls' } })],
    ['the same name', cricsheet({ teams: ['Gulls', 'Gulls '] })],
    ['control character', cricsheet({ teams: ['Gulls', 'Fo\0xes'] })],
    ['innings[0].overs[0].deliveries[0].bowler is missing', withBall({ ...ball(), bowler: undefined })],
    ['deliveries[0].runs.batter is wrong', withBall(ball(-1))],
    ['do not add up', withBall({ ...ball(), runs: { batter: 1, extras: 0, total: 4 } })],
    ['innings 1 is batted by "Owls"', batting('Owls')],
    ['innings 2 is batted by Gulls again', batting('Gulls', 'Gulls')],
    ['innings 3 is not a super over', batting('Gulls', 'Foxes', 'Gulls')],
    ['innings 1 has 11 wickets', cricsheet({}, [innings('Gulls', [wickets])])],
    ['over 0 of Gulls comes after over 0', cricsheet({}, [{ team: 'Gulls', overs: [over, over] }])],
    ['such as 14.2', cricsheet({}, [innings('Gulls', [], { target: { runs: 9, overs: 14.75 } })])],
  ])('%s', async (cause, content) => {
    expect(await refusalOf(folder.save(content))).toContain(cause);
  });

  test('a missing file and a huge file', async () => {
    const huge = folder.save('{}');
    truncateSync(huge, 128 * 2 ** 20 + 1);

    expect(await refusalOf(join(folder.path, 'absent.json'))).toContain('no such file');
    expect(await refusalOf(huge)).toContain('larger than 128 MB');
  });
});

describe('a folder', () => {
  test('gives its matches in order, and tells of other JSON that it passes over', async () => {
    folder.save(cricsheet(), 'b.JSON');
    folder.save(cricsheet(), 'a.json');
    folder.save('About these files', 'README.txt');
    folder.save('\0\u0005', '._a.json');
    folder.save({ totals: [] }, 'notes.json');
    const notices: string[] = [];

    const recordings = await readRecordings([folder.path], (notice) => notices.push(notice));

    expect(recordings.map(({ file }) => basename(file))).toEqual(['a.json', 'b.JSON']);
    expect(notices).toEqual([expect.stringContaining('notes.json: it is not a Cricsheet match')]);
  });

  test('is refused for one broken match', async () => {
    folder.save(cricsheet(), 'a.json');
    const broken = folder.save('{"info":', 'b.json');
    await expect(readRecordings([folder.path])).rejects.toThrow(`Cannot read ${broken}: `);
  });

  test('is refused with no match', async () => {
    expect(await refusalOf(folder.path)).toContain('holds no recording');
  });
});

test('the table lines up, and credits Cricsheet', async () => {
  expect(formatInspection(await inspectRecording(folder.save(cricsheet()))).split('\n')).toEqual([
    'Innings  Runs  Wickets  Legal balls',
    'Gulls      12        0           12',
    'Foxes      11        1           12',
    '',
    'Result: Gulls won',
    'Data: Cricsheet (cricsheet.org)',
  ]);
});
