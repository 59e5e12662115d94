import { startTestServer } from '@pavilion/testing-server';

/** A game's return is stated on the first stake. Blackjack's doubles and splits count too, and add less than this. */
const MOST_STAKED_PER_FIRST_STAKE = 1.2;

test('the default reward, and the default affiliate terms, cost less than the qualifying play earns', async () => {
  const server = await startTestServer();
  try {
    const staff = await server.staff();
    const [{ terms }] = (await staff.ok('get', '/admin/referral-programmes?brandId=alpha')).items;
    const [{ rateBps }] = (await staff.ok('get', '/admin/loyalty?brandId=alpha')).items;
    const { items: games } = await staff.ok('get', '/admin/casino/games?brandId=alpha&limit=100');
    const returns: number[] = [];
    for (const { gameId } of games)
      returns.push((await server.visitor().ok('get', `/casino/games/${gameId}`)).returnPercent);
    expect(Math.max(...returns)).toBe(99.43);

    const lowestEdge = Math.min(
      (100 - Math.max(...returns)) / 100 / MOST_STAKED_PER_FIRST_STAKE,
      // Two friends who bet against each other both qualify, and only the winner pays.
      server.services.brands.directory.get('alpha')!.commissionBps / 10_000 / 2,
      // The sportsbook at the least margin that can be set.
      1 - 1 / 1.01,
    );
    const earned = terms.minStake * (lowestEdge - rateBps / 10_000);
    const { sharePercent, fee } = terms.standardDeal;
    expect(terms.reward).toBeLessThan(earned);
    expect(fee + (earned * sharePercent) / 100).toBeLessThan(earned);
  } finally {
    await server.stop();
  }
});
