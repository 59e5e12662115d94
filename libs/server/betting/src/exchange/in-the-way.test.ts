import { amount, CENT } from '@pavilion/money';
import { nearestPrice, stepPrice } from '@pavilion/odds';
import fc from 'fast-check';
import { type MarketRow, selectionOf } from '../markets/market-row';
import { ownersInTheWay } from './in-the-way';
import { LiveOrders } from './live-orders';
import { MarketDraft } from './market-draft';

const POOL = 'PLAY/play';
const FAIR_ODDS = [
  [2, 2],
  [1.05, 21],
  [2, 3, 6],
  [1.02, 55, 700],
  [3, 4, 4, 6],
];

const order = fc.record({
  runner: fc.nat(11),
  side: fc.constantFrom('back', 'lay'),
  ticks: fc.integer({ min: 0, max: 12 }),
  // Stray cents are what cross-matching passes over.
  cents: fc.oneof({ arbitrary: fc.integer({ min: 1, max: 3 }), weight: 4 }, fc.integer({ min: 1, max: 400 })),
});
const taking = fc.record({ order, playerId: fc.integer({ min: 1, max: 400 }), isRefused: fc.boolean() });

test('a batch touches no resting order whose owner was not named, whichever of its bets are refused', () => {
  const met = { crossed: 0, spared: 0 };
  const [resting, batch] = [
    fc.array(order, { minLength: 20, maxLength: 150, size: 'max' }),
    fc.array(taking, { minLength: 1, maxLength: 6 }),
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...FAIR_ODDS),
      fc.noBias(resting),
      fc.noBias(batch),
      (fair, waiting, takings) => {
        const row = { runners: fair.map((_, selectionId) => ({ selectionId })) } as unknown as MarketRow;
        const draft = new MarketDraft(row, new LiveOrders());
        const termsOf = ({ runner, side, ticks, cents }: (typeof waiting)[number], greed: number) => ({
          runnerIndex: runner % fair.length,
          side,
          price: stepPrice(
            nearestPrice(fair[runner % fair.length]!),
            ticks * (side === 'back' ? greed : -greed),
          ),
          stake: amount(BigInt(cents) * CENT),
        });
        // Each resting order has an owner of its own, so that a missed one is not covered by another.
        const submit = (id: number, ownerId: number, terms: ReturnType<typeof termsOf>) =>
          draft.live.market(POOL).submit(selectionOf(row, terms.runnerIndex), { id, ownerId, ...terms });
        waiting.forEach((each, index) =>
          submit(index + 1, index + 1, termsOf({ ...each, ticks: each.ticks + 1 }, 1)),
        );

        const takers = takings.map(({ order, playerId }) => ({ ...termsOf(order, -5), playerId }));
        const actors = new Set(takers.map(({ playerId }) => playerId));
        const named = new Set([...actors, ...ownersInTheWay(draft, POOL, takers, actors)]);
        if (named.size < waiting.length / 4) met.spared += 1;

        takers.forEach((taker, index) => {
          if (takings[index]!.isRefused) return;
          const { fills, crosses } = submit(-index, taker.playerId, taker);
          met.crossed += crosses.length;
          const owners = [...fills, ...crosses.flatMap(({ legs }) => legs)].map(({ restingId }) => restingId);
          expect(owners.filter((id) => id > 0 && !named.has(id))).toEqual([]);
        });
      },
    ),
    { seed: 20_300_602, numRuns: process.env.PAVILION_FULL ? 10_000 : 1500 },
  );
  expect(met.crossed).toBeGreaterThan(100);
  expect(met.spared).toBeGreaterThan(100);
});
