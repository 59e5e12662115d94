import { recordSettledWagers, type SettledWager } from '@pavilion/ledger';
import { ZERO } from '@pavilion/money';
import { startTestServer } from '@pavilion/testing-server';
import fc from 'fast-check';

const DAYS = 9;

const dateOf = (day: number): string => `2030-05-0${day}`;

const wagerOf = (playerId: number, day: number, reference: string): SettledWager => ({
  playerId,
  brandId: 'alpha',
  currency: 'PLAY',
  moneyMode: 'play',
  product: 'casino',
  game: 'dice',
  reference,
  revision: 0,
  staked: ZERO,
  risked: ZERO,
  qualifying: ZERO,
  oddsHundredths: null,
  result: ZERO,
  commission: ZERO,
  isVoid: false,
  settledAt: new Date(dateOf(day)),
});

test('a period counts each active player once, in whatever order their days arrive', async () => {
  const server = await startTestServer();
  const played: (readonly [playerId: number, day: number])[] = [];

  async function expectCounts(): Promise<void> {
    const admin = await server.staff();
    const countIn = (first: number, last: number): number =>
      new Set(played.filter(([, day]) => day >= first && day <= last).map(([playerId]) => playerId)).size;
    for (const [first, last] of [
      [1, DAYS],
      [2, 4],
      [4, 8],
      [5, 6],
      [7, DAYS],
    ] as const) {
      const query = `brandId=alpha&from=${dateOf(first)}&to=${dateOf(last)}`;
      const [{ totals, days }] = (await admin.ok('get', `/admin/reports/daily?${query}`)).books[0].brands;
      expect(totals.activePlayers).toBe(countIn(first, last));
      expect(days.map(({ activePlayers }) => activePlayers)).toEqual(
        days.map((_, place: number) => countIn(first + place, first + place)),
      );
    }
  }

  try {
    // A brand with no wallet is taken to have nothing to recount.
    await server.demoPlayer('alpha');
    const visit = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: DAYS }));
    for (let batch = 0; batch < 6; batch++) {
      const visits = fc.sample(fc.noBias(visit), { seed: batch, numRuns: 15 });
      const wagers = visits.map(([playerId, day], index) => wagerOf(playerId, day, `${batch}:${index}`));
      await server.database.transaction((tx) => recordSettledWagers(tx, wagers));
      played.push(...visits);
      await expectCounts();
      await server.services.backoffice.addUp();
      await expectCounts();
    }
    // A zone in which these midnights fall on the same days, so that the recount must give the same.
    await (await server.staff()).ok('post', '/admin/brands/alpha/settings', { timeZone: 'Asia/Tokyo' });
    await expectCounts();
    await server.services.backoffice.addUp();
    await expectCounts();
  } finally {
    await server.stop();
  }
});
