import { amountToNumber } from '@pavilion/money';
import {
  baccarat,
  type Card,
  chipsFromWire,
  dealBaccarat,
  DECK,
  dragonTiger,
  type Duel,
  duelChips,
  type DuelDeal,
  duelReturn,
  KENO_NUMBERS,
  kenoDraw,
  kenoPays,
  kenoReturn,
  rateTeenPatti,
  teenPatti,
} from './index';

const cards = (text: string) => text.split(' ') as Card[];
const scripted = (indexes: number[], sizes: number[]) => {
  let at = 0;
  return () => (indexes[at]! + 0.5) / sizes[at++]!;
};

/** What the table pays each spot over weighted winners, in percent, beside what the page works out. */
function expectReturns(duel: Duel, weights: Record<string, number>, wanted: Record<string, number>) {
  const all = Object.values(weights).reduce((sum, each) => sum + each);
  const chances = duel.chances();
  expect(Object.keys(duel.pays).sort()).toEqual(Object.keys(wanted).sort());
  for (const [spot, percent] of Object.entries(wanted)) {
    const paid = Object.entries(weights).reduce((sum, [winner, weight]) => {
      const payout = duelChips(duel).payout(chipsFromWire({ [spot]: 100 }), { winner } as DuelDeal);
      return sum + (amountToNumber(payout) * weight) / all;
    }, 0);
    expect([spot, paid.toFixed(2)]).toEqual([spot, percent.toFixed(2)]);
    expect(100 * duelReturn(duel, chances, spot)).toBeCloseTo(paid, 9);
  }
}

test('baccarat, over every deal', () => {
  // A ten stands for the four ranks that count nothing.
  const values = cards('As 2s 3s 4s 5s 6s 7s 8s 9s Ts');
  const weights: Record<string, number> = { player: 0, banker: 0, tie: 0 };
  function follow(dealt: Card[], weight: number) {
    let asked = 0;
    const { winner } = dealBaccarat(() => dealt[asked++] ?? 'Ts');
    if (asked === dealt.length) weights[winner]! += weight * 13 ** (6 - asked);
    else for (const card of values) follow([...dealt, card], weight * (card === 'Ts' ? 4 : 1));
  }
  follow([], 1);
  expect(weights.player! + weights.banker! + weights.tie!).toBe(13 ** 6);
  expectReturns(baccarat, weights, { banker: 98.94, player: 98.77, tie: 85.88 });
});

test('dragon tiger, over every deal, with the ace low', () => {
  const deal = (one: Card, other: Card) =>
    dragonTiger.deal(scripted([DECK.indexOf(one), DECK.indexOf(other)], [52, 52]));
  const weights: Record<string, number> = { dragon: 0, tiger: 0, tie: 0 };
  for (const one of DECK) for (const other of DECK) weights[deal(one, other).winner]! += 1;
  expectReturns(dragonTiger, weights, { dragon: 96.15, tiger: 96.15, tie: 92.31 });
  expect([deal('As', '2d').winner, deal('Kd', 'Qs').winner]).toEqual(['tiger', 'dragon']);
});

describe('teen patti', () => {
  test('hands rank as the rules tab says', () => {
    const best =
      'As Ah Ad,2s 2h 2d,As Ks Qs,As 2s 3s,Ks Qs Js,4s 3s 2s,As Kh Qs,Ah 2s 3s,Kh Qs Js,4h 3s 2s,As Ks Js,As Ks 2s,5s 3s 2s,As Ah 2d,Ks Kh Ad,2s 2h Ad,2s 2h 3d,As Kh Js,5s 3h 2s';
    const strengths = best.split(',').map((hand) => rateTeenPatti(cards(hand)).strength);
    expect(strengths).toEqual([...new Set(strengths)].sort((one, other) => other - one));
  });

  test('over every pair of hands', () => {
    const hands = DECK.flatMap((a, i) =>
      DECK.slice(0, i).flatMap((b, j) => DECK.slice(0, j).map((c) => [a, b, c])),
    );
    const [kinds, equals] = [{} as Record<string, number>, new Map<number, bigint[]>()];
    for (const hand of hands) {
      const { kind, strength } = rateTeenPatti(hand);
      kinds[kind] = (kinds[kind] ?? 0) + 1;
      const mask = hand.reduce((bits, card) => bits | (1n << BigInt(DECK.indexOf(card))), 0n);
      equals.set(strength, [...(equals.get(strength) ?? []), mask]);
    }
    expect(kinds).toEqual({ trail: 52, pure: 48, sequence: 720, colour: 1096, pair: 3744, high: 16_440 });
    let tie = 0;
    for (const masks of equals.values())
      for (const one of masks) tie += masks.filter((other) => !(one & other)).length;
    // Swapping the hands swaps the winner.
    const each = (22_100 * 18_424 - tie) / 2;
    expectReturns(teenPatti, { a: each, b: each, tie }, { a: 99, b: 99 });
  });

  test('six cards leave one deck, in turn', () => {
    expect(teenPatti.deal(scripted([51, 0, 49, 0, 47, 0], [52, 51, 50, 49, 48, 47]))).toEqual({
      hands: [cards('Ac As Ah'), cards('2d 2h 2s')],
      winner: 'a',
    });
  });
});

test('chips on both sides count only their difference toward a bonus', () => {
  const risk = duelChips(baccarat).risk(chipsFromWire({ player: 100, banker: 90, tie: 1 }));
  expect([risk.bestPayout, risk.risked, risk.qualifying].map(amountToNumber)).toEqual([200, 15.5, 11]);
});

test('every keno card returns from 98.96% to 99.04%, over every way that ten numbers can be drawn', () => {
  for (let picks = 1; picks <= 10; picks++) {
    const follow = (drawn: number, hits: number): number => {
      const chance = (picks - hits) / (40 - drawn);
      if (drawn === 10) return kenoPays(picks)[hits] ?? 0;
      return chance * follow(drawn + 1, hits + 1) + (1 - chance) * follow(drawn + 1, hits);
    };
    expect(follow(0, 0)).toBeCloseTo(kenoReturn(picks), 9);
    expect(Math.abs(follow(0, 0) - 99)).toBeLessThan(0.04);
  }
  expect(kenoDraw(() => 0)).toEqual(KENO_NUMBERS.slice(0, 10));
  expect(kenoDraw(() => 0.999)).toEqual([40, 39, 38, 37, 36, 35, 34, 33, 32, 31]);
});
