import type { CricketScore } from '@pavilion/contract/matches';
import { bookmakerArbitrage, fancyArbitrage } from '@pavilion/odds';
import { simulateMatch, squadOf } from '@pavilion/simulators';
import { cricketScript } from './cricket-script';
import type { FancyRules } from './fancy-runs';
import { sampledRates } from './quotes';
import { readCricsheet } from '../../cricsheet/read-cricsheet';
import type { Frame } from '../../port';
import { ball, cricsheet, innings, out, singles } from '../../../test/cricsheet-fixtures';
import {
  DEFAULT_FANCY_RULES,
  framesOf,
  play,
  resultsOf,
  standardErrors,
  stateOf,
} from '../../../test/frames';

const IS_FULL = Boolean(process.env.PAVILION_FULL);
const TEAMS = ['Gulls', 'Foxes'] as const;
const LINE_UPS = [squadOf('Gulls'), squadOf('Foxes')] as const;
const t20 = cricketScript(simulateMatch('timing', TEAMS), DEFAULT_FANCY_RULES, 0.5, LINE_UPS);
const frames = framesOf(t20);

const isOpen = (frame: Frame) => stateOf(frame, 'match_odds')?.status === 'open';
const scoreOf = ({ score }: Frame) => score as CricketScore | undefined;
const fanciesIn = ({ markets }: Frame) => markets.filter(({ listing }) => listing.kind === 'fancy');
const scriptOf = (info: object, played?: object[], rules: Partial<FancyRules> = {}) =>
  cricketScript(readCricsheet(cricsheet(info, played)).match, { ...DEFAULT_FANCY_RULES, ...rules });
const recorded = (info: object, played?: object[]) => framesOf(scriptOf(info, played));

describe('timing', () => {
  test('speed divides the length of a match and its bet delays', () => {
    const fast = play(t20, 60);
    expect(fast.frameAt(-1).markets[0]!.listing.betDelayMs).toBe(84);
    expect(frames[0]!.markets[0]!.listing.betDelayMs).toBe(5000);
    expect([fast.frameAt(90_000).isOver, fast.frameAt(150_000).isOver]).toEqual([undefined, true]);
  });

  test('match odds are suspended at each wicket, and from the last ball on', () => {
    const wicketsIn = (frame: Frame) =>
      scoreOf(frame)?.innings.reduce((sum, { wickets }) => sum + wickets, 0) ?? 0;
    const expected = frames.filter(
      (frame, index) =>
        index >= frames.length - 2 || wicketsIn(frame) > wicketsIn(frames[index - 1] ?? frame),
    );
    expect(expected.length).toBeGreaterThan(5);
    expect(frames.filter((frame) => !isOpen(frame))).toEqual(expected);
  });

  test('before every ball, fancy markets are open for 15 seconds and then shut for longer than their delay', () => {
    const running = frames.flatMap((frame, index) => (scoreOf(frame)?.isBallRunning ? index : []));
    expect(running.length).toBeGreaterThan(200);
    for (const index of running) {
      const [before, frame] = [frames[index - 1]!, frames[index]!];
      expect(frame.at - before.at).toBeGreaterThanOrEqual(15_000);
      expect(frame.nextAt - frame.at).toBeGreaterThan(5000);
      expect(frame.markets.slice(1).filter(({ state }) => state.status === 'open')).toEqual([]);
    }
    const quoted = running.filter((index) => fanciesIn(frames[index - 1]!).some(({ state }) => state.quote));
    expect(quoted.length / running.length).toBeGreaterThan(0.97);
  });

  test('a clock that is set back does not unbowl a ball', () => {
    const { frameAt } = play(t20);
    const frame = frameAt(600_000);
    expect(frameAt(0)).toEqual(frame);
  });
});

describe('what a frame may know', () => {
  test('only the last depends on the result', () => {
    const outcomes = [{ winner: 'Gulls' }, { winner: 'Foxes' }, { result: 'tie' }, { result: 'no result' }];
    const plays = outcomes.map((outcome) => recorded({ outcome }));

    for (const each of plays) expect(each.slice(0, -1)).toEqual(plays[0]!.slice(0, -1));
    for (const key of ['match_odds', 'bookmaker']) {
      expect(plays.map((each) => resultsOf(each.at(-1)!)[key])).toEqual([[0], [1], [0, 1], []]);
    }
  });

  test('no market or quote depends on a ball still to come', () => {
    const [quiet, wild] = [singles(6), [ball(6), ball(0, {}, [out('bowled')])]].map((over) =>
      recorded({ overs: 20 }, [innings('Gulls', [singles(6), over])]).filter(({ at }) => at < 7 * 30_000),
    );
    expect(fanciesIn(quiet!.at(-2)!).length).toBeGreaterThan(5);
    expect(wild).toEqual(quiet);
  });

  test('a match with no ball bowled never goes in play', () => {
    const [before, after, ...rest] = recorded({}, []);
    const voided = Object.fromEntries(before!.markets.map(({ listing }) => [listing.key, []]));
    expect([before!.inPlay, resultsOf(after!), rest]).toEqual([undefined, voided, []]);
  });
});

describe('fancy results', () => {
  const resultsAfter = (played: object[], rules?: Partial<FancyRules>) =>
    resultsOf(scriptOf({ overs: 20 }, played, rules).steps.at(-1)!.scene());
  const allOut = ball(
    0,
    {},
    Array.from({ length: 10 }, () => out('timed out')),
  );

  test('a session is paid on its last ball, with extras, and a wicket pays its batter and its fall', () => {
    const over = [ball(4), ball(0, { wides: 2 }), ball(0, { legbyes: 1 }), ball(1, {}, [out('run out')])];
    const next = Array.from({ length: 3 }, () => ({ ...ball(2), batter: 'D Next' }));
    const shown = recorded({ overs: 20 }, [innings('Gulls', [[...over, ...next], singles(1)])]);
    const after = (balls: number) => resultsOf(shown.find(({ at }) => at === balls * 30_000)!);

    expect(after(3)).toEqual({});
    expect(after(6)).toEqual({ 'batter_runs:1:A Opener': 5, 'fall_of_wicket:1:1': 8 });
    expect(after(7)).toEqual({ ...after(6), 'session_runs:1:1': 14 });
  });

  test('a side all out settles every session at its final score, and the batter left not out', () => {
    expect(resultsAfter([innings('Gulls', [[ball(4), allOut]])])).toMatchObject({
      'session_runs:1:6': 4,
      'session_runs:1:10': 4,
      'innings_runs:1:': 4,
      'batter_runs:1:B Partner': 0,
    });
  });

  test('a completed chase settles its sessions and its unbroken partnership at the final score', () => {
    const played = [innings('Gulls', [[ball(4), allOut]]), innings('Foxes', [[ball(2), ball(6)]])];
    expect(resultsAfter(played)).toMatchObject({
      'session_runs:2:6': 8,
      'fall_of_wicket:2:1': 8,
      'batter_runs:2:A Opener': 8,
    });
  });

  test('rain voids what is open, or by the setting settles it, and leaves what was decided', () => {
    const played = [innings('Gulls', [singles(6), singles(2)])];
    const keys = [
      'session_runs:1:1',
      'session_runs:1:6',
      'innings_runs:1:',
      'batter_runs:1:A Opener',
      'fall_of_wicket:1:1',
    ];
    expect(keys.map((key) => resultsAfter(played)[key])).toEqual([6, [], [], [], []]);
    expect(keys.map((key) => resultsAfter(played, { rain: 'settle' })[key])).toEqual([6, 8, 8, 8, 8]);
  });

  test('penalty runs count, unless the setting says not', () => {
    const overs = [[ball(1, { penalty: 5 }), ...singles(5)], [allOut]];
    const played = [innings('Gulls', overs, { penalty_runs: { pre: 5, post: 5 } })];
    expect(resultsAfter(played)).toMatchObject({ 'session_runs:1:1': 16, 'innings_runs:1:': 21 });
    expect(resultsAfter(played, { penaltyRuns: 'ignored' })).toMatchObject({
      'session_runs:1:1': 6,
      'innings_runs:1:': 6,
    });
  });

  test('a batter who retires hurt is settled then, costs no wicket, and gets no second market', () => {
    const results = resultsAfter([
      innings('Gulls', [[ball(4), ball(1, {}, [out('retired hurt')]), ball(6), allOut]]),
    ]);
    expect(results).toMatchObject({ 'batter_runs:1:A Opener': 5, 'fall_of_wicket:1:1': 11 });
  });

  test('every market of a whole match gets exactly one result, and none is shown after it', () => {
    const listed = new Set(frames.flatMap(({ markets }) => markets.map(({ listing }) => listing.key)));
    expect(
      frames
        .at(-1)!
        .results.map(({ key }) => key)
        .sort(),
    ).toEqual([...listed].sort());
    expect(frames.flatMap((frame) => frame.results.filter(({ key }) => stateOf(frame, key)))).toEqual([]);
  });
});

describe('markets on the whole match', () => {
  const lineUps = [['A Opener', 'B Partner', 'D Next'], []] as const;
  const resultsAfter = (played: object[], info: object = {}, rules: Partial<FancyRules> = {}) => {
    const { match } = readCricsheet(cricsheet({ overs: 1, ...info }, played));
    return resultsOf(
      cricketScript(match, { ...DEFAULT_FANCY_RULES, ...rules }, 0.5, lineUps)
        .steps.at(-1)!
        .scene(),
    );
  };
  const partner = (runs: number) => ({ ...ball(runs), batter: 'B Partner', non_striker: 'A Opener' });
  const allRun = { ...ball(4), runs: { batter: 4, extras: 0, total: 4, non_boundary: true } };
  const gulls = innings('Gulls', [[ball(6), allRun, partner(6), partner(4), ball(0, { byes: 4 }), ball(0)]]);

  test('sessions, innings runs and all of them are open before play, with no word of who bats first', () => {
    const listed = frames[0]!.markets.slice(2);
    expect(listed.map(({ listing, state }) => `${listing.name}: ${state.status}`)).toEqual(
      [1, 6, 10]
        .map((overs) => `${overs} over runs, 1st innings`)
        .concat(
          '1st innings runs',
          'Total sixes',
          'Total fours',
          'Top batter, Gulls',
          'Top batter, Foxes',
          'Tied match',
        )
        .map((name) => `${name}: open`),
    );
    const other = cricketScript(simulateMatch('another', TEAMS), DEFAULT_FANCY_RULES, 0.5, LINE_UPS);
    expect(other.steps[0]!.scene().markets).toEqual(t20.steps[0]!.scene().markets);
  });

  test("a recording's top batter tells nothing of the order in which a side went on to bat", () => {
    const offered = (Gulls: string[]) =>
      stateOf(scriptOf({ players: { Gulls } }).steps[0]!.scene(), 'top_batter:0')!.rates!;
    const rates = offered(['Z Last', 'B Partner', 'A Opener']);
    expect(rates).toEqual([rates[0], rates[0], rates[0]]);
    const [one, other] = [
      ['B Partner', 'A Opener'],
      ['A Opener', 'B Partner'],
    ].map((Gulls) => scriptOf({ players: { Gulls } }).steps[0]!.scene().markets);
    expect(one).toEqual(other);
  });

  test('boundaries are off the bat, level batters dead-heat, and a super over adds nothing and leaves a tie a tie', () => {
    const level = innings('Foxes', [[ball(6), ball(6), ball(6), ball(6), ball(0), ball(0)]]);
    const decider = innings('Foxes', [[ball(6)]], { super_over: true });
    expect(
      resultsAfter([gulls, level, decider], { outcome: { result: 'tie', eliminator: 'Foxes' } }),
    ).toMatchObject({
      total_sixes: 6,
      total_fours: 1,
      'top_batter:0': [0, 1],
      tied_match: [0],
    });
  });

  test('rain voids the totals, or by the setting settles them, and leaves a finished innings its top batter', () => {
    const played = [gulls, innings('Foxes', [[ball(6)]])];
    const info = { outcome: { result: 'no result' } };
    expect(resultsAfter(played, info)).toMatchObject({
      total_sixes: [],
      'top_batter:0': [0, 1],
      tied_match: [],
    });
    expect(resultsAfter(played, info, { rain: 'settle' })).toMatchObject({ total_sixes: 3, tied_match: [] });
  });
});

describe('quotes', () => {
  test('none can be arbitraged', () => {
    const tenths = (rate: number | null) => rate && rate * 10;
    const faults = frames
      .flatMap(({ markets }) => markets)
      .flatMap(({ state: { quote, rates } }) => [
        quote && fancyArbitrage(quote),
        rates && bookmakerArbitrage(rates.map(({ back, lay }) => ({ back: tenths(back), lay: tenths(lay) }))),
      ]);
    expect(faults.filter((fault) => fault === null).length).toBeGreaterThan(1000);
    expect(faults.filter(Boolean)).toEqual([]);
  });

  test('a very long shot is capped at a rate that the house takes, and keeps no decided market open', () => {
    expect(sampledRates([0.6, 0.3997, 0.0003], 20_000)![2]).toEqual({ back: 25_000, lay: null });
    expect(sampledRates([0.9997, 0.0003], 20_000)).toBeUndefined();
  });

  test('always betting one side of one kind does not beat the house, between unequal teams', () => {
    const profits: Record<string, number[]> = {};
    for (let seed = 0; seed < (IS_FULL ? 1500 : 40); seed++) {
      const { steps } = cricketScript(
        simulateMatch(`edge ${seed}`, TEAMS, 0.7),
        DEFAULT_FANCY_RULES,
        0.7,
        LINE_UPS,
      );
      const results = resultsOf(steps.at(-1)!.scene());
      const open = steps.filter(({ openScore }) => openScore);
      const seen = new Set<string>();
      const note = (name: string, profit: number) => (profits[name] ??= []).push(profit);
      const step = seed % 4 === 0 ? steps[0] : open[(seed * 37) % open.length];
      for (const { listing, state } of step!.scene().markets.slice(2)) {
        const { team } = listing.params ?? {};
        const name = [listing.type, team && (team === 'Gulls' ? 'favourite' : 'outsider')].join(' ').trim();
        if (seen.has(name)) continue;
        seen.add(name);
        if (state.quote) {
          const [{ yes, no }, runs] = [state.quote, results[listing.key] as number];
          note(`${name} yes`, runs >= yes.line ? yes.rate : -100);
          note(`${name} no`, runs < no.line ? 100 : -no.rate);
        }
        // Rare ties need more matches than an ordinary run has.
        if (!state.rates || (listing.type === 'tied_match' && !IS_FULL)) continue;
        const [winners, runner] = [results[listing.key] as number[], seed % Math.min(5, state.rates.length)];
        const share = winners.includes(runner) ? 1 / winners.length : 0;
        const { back, lay } = state.rates[runner]!;
        if (back) note(`${name} back`, share * (100 + back) - 100);
        if (lay && IS_FULL) note(`${name} lay`, 100 - share * (100 + lay));
      }
    }
    const rows = Object.entries(profits).map(([name, each]) => ({
      name,
      bets: each.length,
      per100: each.reduce((sum, profit) => sum + profit, 0) / each.length,
      standardErrors: standardErrors(each),
    }));
    if (IS_FULL) console.table(rows.sort((one, other) => one.name.localeCompare(other.name)));
    expect(rows).toHaveLength(IS_FULL ? 26 : 22);
    expect(rows.filter((row) => row.standardErrors > 2.5)).toEqual([]);
  });
});
