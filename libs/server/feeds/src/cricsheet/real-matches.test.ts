import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { finalScore, scoreMatch, winChance } from '@pavilion/simulators';
import { inspectRecording, readRecordings } from '..';
import { readCricsheet } from './read-cricsheet';

const data = process.env.PAVILION_DATA;
if (!data) console.warn('Skipping the real Cricsheet matches: PAVILION_DATA is not set.');

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

(data ? describe : describe.skip)('real Cricsheet matches', () => {
  const folder = join(data ?? '', 'cricsheet');
  const matches = async () =>
    (await readRecordings([folder])).map(
      ({ file }) => readCricsheet(JSON.parse(readFileSync(file, 'utf8'))).match,
    );

  test('inspecting agrees with every entry of expected.json', async () => {
    const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
    const inspected: Record<string, unknown> = {};
    for (const name of Object.keys(expected)) inspected[name] = await inspectRecording(join(folder, name));

    expect(inspected).toEqual(expected);
    expect(await readRecordings([folder])).toHaveLength(Object.keys(expected).length);
  });

  test('every margin in runs follows from the totals', async () => {
    const margins = (await matches()).flatMap((match) => {
      const { result, innings } = finalScore(match);
      const isPlain = result?.kind === 'win' && result.byRuns && !result.method;
      return isPlain ? { stated: result.byRuns, scored: innings[0]!.runs - innings[1]!.runs } : [];
    });
    expect(margins.length).toBeGreaterThan(0);
    expect(margins.filter(({ stated, scored }) => stated !== scored)).toEqual([]);
  });

  test("the model's Brier score beats a coin's 0.25, and improves in the chase", async () => {
    const errors = (await matches()).flatMap((match) => {
      const { result } = match;
      if (result.kind !== 'win') return [];
      const balls = scoreMatch(match).filter(({ kind }) => kind === 'delivery');
      return balls.slice(0, -1).map(({ score }) => ({
        isChase: score.chase !== null,
        squared: (1 - winChance(score, result.winner)!) ** 2,
      }));
    });
    const brier = (chosen: typeof errors) => mean(chosen.map(({ squared }) => squared));
    const [all, chases] = [brier(errors), brier(errors.filter(({ isChase }) => isChase))];
    if (process.env.PAVILION_FULL) console.table({ balls: errors.length, all, chases });

    expect(all).toBeLessThan(0.2);
    expect(chases).toBeLessThan(all);
  });
});
