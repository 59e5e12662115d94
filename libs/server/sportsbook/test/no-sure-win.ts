import { pick, seededStream } from '@pavilion/simulators';
import { type Client, moneyOf, registeredPlayer, type TestServer } from '@pavilion/testing-server';
import { fedSoccer, quoteBuilder } from '@pavilion/testing-server/soccer';
import { linesIn, payOf, type Pick, returnOf, type Score, type Ticket } from './naive-book';

type Grid = number[][];
type Goals = [number, number];

/** The most goals of a side, in each match. The first has news before it ends, which moves its chances. */
const MOST_GOALS = [3, 2, 1, 1];
const FUNDS = 100_000;

const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
const scaled = (grid: Grid) => grid.map((row) => row.map((chance) => chance / total(grid.flat())));
const cellsOf = (grid: Grid) =>
  grid.flatMap((row, home) => row.map((chance, away) => ({ goals: [home, away] as Goals, chance })));
export const cents = (amount: number) => Math.round(amount * 100);

/** Random matches on the real server, with every single that it offers and random builders, and bets placed on them. */
export async function randomBook(server: TestServer, seed: string) {
  const draw = seededStream(seed);
  const randomGrid = (most: number): Grid =>
    scaled(Array.from({ length: most + 1 }, () => Array.from({ length: most + 1 }, () => 0.1 + draw() ** 2)));
  // Either piece of news is as likely, so the opening chances are the mean of the two that may follow.
  const news = [randomGrid(MOST_GOALS[0]!), randomGrid(MOST_GOALS[0]!)];
  const grids = MOST_GOALS.map(randomGrid);
  grids[0] = news[0]!.map((row, home) => row.map((chance, away) => (chance + news[1]![home]![away]!) / 2));
  const matches = [];
  for (const grid of grids) matches.push(await fedSoccer(server, grid));
  const player = await registeredPlayer(server, { funds: FUNDS });

  const singles: Pick[] = [];
  for (const [match, { offer }] of matches.entries())
    for (const { marketKey, type, selections } of (await offer()).markets)
      for (const { selectionId, name, odds } of selections)
        if (odds)
          singles.push({ match, names: [{ type: type!, name }], leg: { marketKey, selectionId, odds } });

  const on = (match: number, among: Pick[]) => among.filter((each) => each.match === match);
  const named = (name: string) => on(0, singles).find(({ names }) => names[0]!.name === name)!;
  const mixes = [
    ...[
      ['Home', 'Home or Draw'],
      ['Draw', 'Home or Draw'],
      ['Away', 'Away or Draw'],
    ].map((names) => names.map(named)),
    ...Array.from({ length: 30 }, (_, at) => {
      const likely = on(at % 2, singles).filter(({ leg }) => leg.odds < 6);
      return [...new Set([0, 1, 2].map(() => pick(likely, draw)))];
    }),
  ];
  const builders: (Pick & { multiplied: number })[] = [];
  for (const mix of mixes.filter(({ length }) => length > 1)) {
    const parts = mix.map(({ leg: { marketKey, selectionId } }) => ({ marketKey, selectionId }));
    const { data, code } = await quoteBuilder(player, parts);
    const built = { match: mix[0]!.match, names: mix.flatMap(({ names }) => names) };
    const canWin = cellsOf(grids[built.match]!).some(
      ({ goals }) => payOf({ ...built, leg: mix[0]!.leg }, goals) > 100,
    );
    expect(code).toBe(canWin ? undefined : 'BUILDER_IMPOSSIBLE');
    if (!data) continue;
    const leg = { marketKey: data.marketKey, selectionId: data.selectionId, odds: data.odds, parts };
    builders.push({ ...built, leg, multiplied: mix.reduce((odds, each) => odds * each.leg.odds, 1) });
  }

  const modest = (match: number) =>
    pick(
      on(match, draw() < 0.4 && match < 2 ? builders : singles).filter(({ leg }) => leg.odds < 9),
      draw,
    );
  const shapes: [string | undefined, number][] = [
    [undefined, 1],
    [undefined, 1],
    [undefined, 2],
    [undefined, 4],
    ['doubles', 3],
    ['trebles', 4],
    ['trixie', 3],
    ['patent', 3],
    ['yankee', 4],
    ['lucky_15', 4],
  ];
  const tickets: Ticket[] = shapes.map(([system, legs]) => ({
    system,
    picks: [0, 1, 2, 3].slice(0, legs).map(modest),
  }));
  const bets = [];
  for (const ticket of tickets) {
    const [unit, legs] = [100 + Math.floor(draw() * 900), ticket.picks.map(({ leg }) => leg)];
    const placed = await player.ok('post', '/sportsbook/bets', {
      bets: [{ stake: unit / 100, system: ticket.system, legs }],
    });
    bets.push({ ...ticket, id: placed.bets[0].id as number, unit, lines: linesIn(ticket) });
  }
  return { draw, news, grids, matches, player, singles, builders, bets };
}
type Book = Awaited<ReturnType<typeof randomBook>>;

export const quotesOf = async (player: Client): Promise<Map<number, number>> =>
  new Map(
    (await player.ok('get', '/sportsbook/cashout')).quotes.map(({ betId, amount }) => [betId, cents(amount)]),
  );

/** What each bet can be cashed out for at once, and after each piece of news. The last of those then stands. */
export async function cashOutsIn({ player, matches, news }: Book) {
  const [atOnce, later] = [await quotesOf(player), []];
  for (const grid of news) {
    await matches[0]!.price(grid);
    later.push(await quotesOf(player));
  }
  return { atOnce, later: later as Map<number, number>[] };
}

/** Every way that the matches can end, with its chance. */
export const endingsOf = (grids: Grid[]) =>
  grids.reduce(
    (endings, grid) =>
      endings.flatMap(({ scores, chance }) =>
        cellsOf(grid).map((cell) => ({ scores: [...scores, cell.goals], chance: chance * cell.chance })),
      ),
    [{ scores: [] as Goals[], chance: 1 }],
  );

const remembered = new WeakMap<Pick, Map<Score, number>>();
export function payAt(scores: Score[]) {
  return (each: Pick): number => {
    const known = remembered.get(each) ?? remembered.set(each, new Map()).get(each)!;
    const score = scores[each.match]!;
    return known.get(score) ?? known.set(score, payOf(each, score)).get(score)!;
  };
}

/**
 * Each way to bet, as what one unit returns in every outcome: a piece of news, then the scores. A bet may be kept, cashed
 * out at once, or cashed out after either piece of news or both. Cashing out a part is a mix of those.
 */
export function strategiesIn(
  book: Book,
  { atOnce, later }: Awaited<ReturnType<typeof cashOutsIn>>,
): number[][] {
  const pays = endingsOf(book.grids).map(({ scores }) => payAt(scores));
  const kept = [...book.singles, ...book.builders].map((each) => pays.map((pay) => pay(each) / 100));
  const managed = book.bets.flatMap(({ id, unit, lines }) => {
    const cost = unit * lines.length;
    const held = pays.map((pay) => returnOf(lines, unit, pay) / cost);
    const [now, first, second] = [atOnce, ...later].map((quotes) => held.map(() => quotes.get(id)! / cost));
    return [
      [held, held],
      [now, now],
      [first, held],
      [held, second],
      [first, second],
    ].map((halves) => halves.flat() as number[]);
  });
  return [...kept.map((row) => [...row, ...row]), ...managed];
}

/** The naive model's cash and hold, in cents, against the server's. `scores` are of the matches that are over. */
export async function expectNaiveMoney({ player, bets }: Book, cashedProfit: number, scores: Score[]) {
  let [cash, hold] = [cents(FUNDS) + cashedProfit, 0];
  const isOver = (each: Pick) => each.match < scores.length;
  const pay = (each: Pick) => (isOver(each) ? payOf(each, scores[each.match]!) : 100);
  for (const { lines, unit } of bets) {
    const isSettled = lines.every((line) => line.every(isOver) || line.some((each) => pay(each) === 0));
    if (isSettled) cash += returnOf(lines, unit, pay) - unit * lines.length;
    else hold += unit * lines.length;
  }
  expect(await moneyOf(player)).toMatchObject({ cash: cash / 100, exposure: hold / 100 });
}
