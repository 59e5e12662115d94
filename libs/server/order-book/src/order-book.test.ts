import { amountFromWire, amountToNumber } from '@pavilion/money';
import { priceFromOdds } from '@pavilion/odds';
import { OrderBook } from '.';

function setUp() {
  const book = new OrderBook();
  let lastId = 0;
  const submit = (side: 'back' | 'lay', stake: number, odds: number, ownerId = 100 + lastId) => {
    const { fills, remaining, selfCancelledIds } = book.submit({
      id: ++lastId,
      ownerId,
      side,
      price: priceFromOdds(odds)!,
      stake: amountFromWire(stake),
    });
    return {
      fills: fills.map((fill) => [fill.restingId, amountToNumber(fill.stake), fill.price / 100]),
      remaining: amountToNumber(remaining),
      selfCancelledIds,
    };
  };
  const available = (side: 'back' | 'lay') =>
    [...book.levels(side === 'back' ? 'lay' : 'back')]
      .slice(0, 3)
      .map(({ price, size }) => [amountToNumber(size), price / 100]);
  return { book, submit, available };
}

test.each([
  [
    12,
    [
      [1, 1, 15],
      [2, 0.5, 12],
    ],
    0.5,
  ],
  [11, [[1, 1, 15]], 1],
])('back 2 at 12 against 1 at 15 and 0.5 at %d', (odds, fills, remaining) => {
  const { submit, available } = setUp();
  submit('lay', 1, 15);
  submit('lay', 0.5, odds);
  expect(submit('back', 2, 12)).toMatchObject({ fills, remaining });
  expect(available('lay')).toEqual([[remaining, 12]]);
});

test('lay 20 at 3 against 1 at 2.02 and 20 at 3', () => {
  const { submit, available } = setUp();
  submit('back', 20, 3);
  submit('back', 1, 2.02);
  expect(submit('lay', 20, 3)).toMatchObject({
    fills: [
      [2, 1, 2.02],
      [1, 19, 3],
    ],
    remaining: 0,
  });
  expect(available('lay')).toEqual([[1, 3]]);
});

test('at one price the earliest trades first, and a cancel closes the gap', () => {
  const { book, submit } = setUp();
  for (let count = 0; count < 3; count++) submit('lay', 5, 2);
  expect([book.cancel(2), book.cancel(2)]).toEqual([true, false]);
  expect(submit('back', 7, 2).fills).toEqual([
    [1, 5, 2],
    [3, 2, 2],
  ]);
});

test("cancels the owner's own orders that are in the way, and only those", () => {
  const { submit, available } = setUp();
  submit('lay', 5, 3, 7);
  submit('lay', 5, 2.5);
  submit('lay', 5, 2, 7);
  expect(submit('back', 5, 2, 7)).toEqual({ fills: [[2, 5, 2.5]], remaining: 0, selfCancelledIds: [1] });
  expect(available('back')).toEqual([[5, 2]]);
});

test('a restored order that has shrunk keeps its place', () => {
  const { book, submit } = setUp();
  submit('lay', 5, 2);
  submit('lay', 5, 2);
  book.restore({ id: 1, ownerId: 100, side: 'lay', price: 200, stake: amountFromWire(1) });
  expect(submit('back', 2, 2).fills).toEqual([
    [1, 1, 2],
    [2, 1, 2],
  ]);
});

test('trades at both ends of the ladder, and refuses a price off it', () => {
  const { book, submit } = setUp();
  submit('lay', 1, 1.01);
  submit('lay', 1, 1000);
  expect(submit('back', 2, 1.01).fills).toEqual([
    [2, 1, 1000],
    [1, 1, 1.01],
  ]);
  expect(() =>
    book.submit({ id: 9, ownerId: 1, side: 'back', price: 201, stake: amountFromWire(1) }),
  ).toThrow(/ladder/);
});
