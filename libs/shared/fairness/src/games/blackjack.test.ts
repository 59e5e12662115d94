import { createCipheriv } from 'node:crypto';
import {
  blackjackHalves,
  type BlackjackMove,
  blackjackStakes,
  type BlackjackTable,
  cardPoints,
  handValue,
  playBlackjack,
  replayBlackjack,
} from './blackjack';
import { type Card, shoeOf } from '../cards';

const STATED_RETURN = 99.43;

function play(ranks: string, ...moves: BlackjackMove[]) {
  const cards = [...ranks].map((rank) => `${rank}s` as Card);
  const table = replayBlackjack(() => cards.shift()!, moves);
  return {
    ...table,
    left: cards.length,
    stakes: blackjackStakes(table),
    returns: blackjackHalves(table) / 2,
  };
}

describe('the rules', () => {
  it.each<[string, string, BlackjackMove[], number, number]>([
    ['blackjack pays 3 to 2, and the dealer does not draw', 'AK52', [], 1, 2.5],
    ['two blackjacks push', 'AKAQ', [], 1, 1],
    ["the dealer's blackjack ends the round before any move", '88TA', [], 1, 0],
    ['the dealer stands on soft 17', 'T8A6', ['stand'], 1, 2],
    ['the dealer draws to 16', 'T8T65', ['stand'], 1, 0],
    ['a bust loses, and the dealer does not draw', 'T652K', ['hit'], 1, 0],
    ['21 stands by itself', 'T6T75', ['hit'], 1, 2],
    ['a double takes one card', '56T72', ['double'], 2, 0],
    ['split aces take one card each, and 21 there is no blackjack', 'AAT9K2', ['split'], 2, 2],
    ['both split hands may double', '88T73T2T', ['split', 'double', 'double'], 4, 8],
    ['a king and a ten may be split', 'KTT998', ['split', 'stand', 'stand'], 2, 1],
  ])('%s', (_rule, ranks, moves, stakes, returns) => {
    expect(play(ranks, ...moves)).toMatchObject({ active: null, left: 0, stakes, returns });
  });

  it('shows one card of the dealer while a hand is open, and splits only once', () => {
    expect(play('88T78', 'split')).toMatchObject({
      dealer: ['Ts'],
      active: 0,
      allowed: ['hit', 'stand', 'double'],
    });
    expect(() => play('23T74', 'hit', 'double')).toThrow('cannot double');
  });
});

/** A model of the rules that shares no code with the game: the exact worth of each move, from an endless shoe. */
function solve(up: number) {
  const overCards = (worth: (points: number) => number) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].reduce(
      (all, points) => all + (worth(points) * (points === 10 ? 4 : 1)) / 13,
      0,
    );
  const best = (hard: number, hasAce: boolean) => (hasAce && hard <= 11 ? hard + 10 : hard);
  function remembered<Args extends unknown[], Result>(work: (...args: Args) => Result) {
    const known = new Map<string, Result>();
    return (...args: Args): Result => {
      const key = args.join();
      if (!known.has(key)) known.set(key, work(...args));
      return known.get(key)!;
    };
  }

  const against: (mine: number, hard: number, hasAce: boolean) => number = remembered(
    (mine, hard, hasAce) => {
      if (hard > 21) return 1;
      if (best(hard, hasAce) >= 17) return Math.sign(mine - best(hard, hasAce));
      return overCards((card) => against(mine, hard + card, hasAce || card === 1));
    },
  );
  const isNatural = (a: number, b: number) => a + b === 11 && (a === 1 || b === 1);
  const dealerNatural = overCards((hole) => Number(isNatural(up, hole)));
  const stand = (hard: number, hasAce: boolean) =>
    hard > 21
      ? -1
      : overCards((hole) =>
          isNatural(up, hole) ? 0 : against(best(hard, hasAce), up + hole, up === 1 || hole === 1),
        ) /
        (1 - dealerNatural);

  type Worths = Partial<Record<BlackjackMove, number>>;
  const most = (worths: Worths) => Math.max(...Object.values(worths));
  const moves: (hard: number, hasAce: boolean, mayDouble: boolean, pair: number) => Worths = remembered(
    (hard, hasAce, mayDouble, pair) => {
      if (best(hard, hasAce) >= 21) return { stand: stand(hard, hasAce) };
      const afterSplit = (card: number) =>
        pair === 1 ? stand(1 + card, true) : most(moves(pair + card, card === 1, true, 0));
      return {
        stand: stand(hard, hasAce),
        hit: overCards((card) => most(moves(hard + card, hasAce || card === 1, false, 0))),
        ...(mayDouble && { double: 2 * overCards((card) => stand(hard + card, hasAce || card === 1)) }),
        ...(pair > 0 && { split: 2 * overCards(afterSplit) }),
      };
    },
  );
  const worthOf = (a: number, b: number) =>
    isNatural(a, b)
      ? 1.5 * (1 - dealerNatural)
      : (1 - dealerNatural) * most(moves(a + b, a === 1 || b === 1, true, a === b ? a : 0)) - dealerNatural;
  const choose = remembered((...hand: Parameters<typeof moves>) => {
    const worths = moves(...hand);
    return Object.entries(worths).find(([, worth]) => worth === most(worths))![0] as BlackjackMove;
  });
  return { choose, worth: (overCards((a) => overCards((b) => worthOf(a, b))) * (up === 10 ? 4 : 1)) / 13 };
}

describe('the return with basic strategy', () => {
  const solved = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(solve);

  it('is as stated, by exact calculation', () => {
    expect(100 + 100 * solved.reduce((all, { worth }) => all + worth, 0)).toBeCloseTo(STATED_RETURN, 2);
  });

  it('is as stated within three standard errors, when the game itself is played from a seed', () => {
    const rounds = process.env.PAVILION_FULL ? 5_000_000 : 100_000;
    const stream = createCipheriv('aes-128-ctr', Buffer.alloc(16, 'blackjack'), Buffer.alloc(16));
    let [block, at] = [Buffer.alloc(0), 0];
    const shoe = shoeOf(() => {
      if (at === block.length) [block, at] = [stream.update(Buffer.alloc(65_536)), 0];
      return block.readUInt32BE((at += 4) - 4) / 2 ** 32;
    });
    function basicStrategy({ hands, active, dealer, allowed }: BlackjackTable) {
      const { cards } = hands[active!]!;
      const { total, isSoft } = handValue(cards);
      const pair = allowed.includes('split') ? cardPoints(cards[0]!) : 0;
      return solved[cardPoints(dealer[0]!) - 1]!.choose(
        isSoft ? total - 10 : total,
        isSoft,
        allowed.includes('double'),
        pair,
      );
    }

    let [net, squares] = [0, 0];
    for (let round = 0; round < rounds; round++) {
      const table = playBlackjack(shoe, basicStrategy);
      const result = blackjackHalves(table) / 2 - blackjackStakes(table);
      net += result;
      squares += result * result;
    }
    const percent = 100 + (100 * net) / rounds;
    const error = 100 * Math.sqrt((squares / rounds - (net / rounds) ** 2) / rounds);
    if (process.env.PAVILION_FULL)
      process.stdout.write(`Blackjack: ${percent.toFixed(3)}% ± ${error.toFixed(3)} in ${rounds} rounds\n`);
    expect(Math.abs(percent - STATED_RETURN)).toBeLessThan(3 * error);
  }, 180_000);
});
