// A short life of an installation that leaves rows in every table, through the routes that people use.
import { sql } from 'kysely';
import {
  authenticatorCode,
  bet,
  betFancy,
  betOn,
  betRate,
  createFullMatch,
  eventually,
  picture,
  quoteFancy,
  quoteRates,
  registeredPlayer,
  settle,
  signInStaff,
  type TestServer,
  verifiedPlayer,
} from '@pavilion/testing-server';
import { addSepa, BANK, deposit, withdraw } from '@pavilion/testing-server/cashier';
import { freshRound } from '@pavilion/testing-server/casino';
import { type Hub, seat } from '@pavilion/testing-server/providers';
import {
  applicationOf,
  DEAL,
  friendOf,
  newReferrer,
  payIn,
  verifyAs,
} from '@pavilion/testing-server/referrals';
import { fedSoccer } from '@pavilion/testing-server/soccer';
import { fedMatch, legOn, place, WINNER } from '@pavilion/testing-server/sportsbook';

const HOUR = 3_600_000;
const DICE = { gameId: 'dice', stake: 10, choice: { side: 'under', target: 5000 } };

async function took(answer: Promise<{ data: any; body: unknown }>) {
  const { data, body } = await answer;
  if (data === undefined) throw new Error(JSON.stringify(body));
  return data;
}

/** An affiliate's first month, which ends in a statement. */
export async function lastMonth(server: TestServer) {
  const staff = await server.staff();
  const affiliate = await newReferrer(server);
  await staff.ok('post', `/admin/affiliates/${(await applicationOf(affiliate)).id}/approve`, DEAL);
  const friend = await friendOf(server, affiliate, 'newsletter');
  await verifyAs(server, friend);
  await payIn(server, friend, 2000);
  await friend.ok('post', '/casino/play', { ...DICE, stake: 600 });
  await server.clock.jump(48 * HOUR);
  await server.services.referral.upkeep();
}

/** And another, whose verified name was corrected. */
async function erasedPlayer(server: TestServer) {
  const staff = await server.staff();
  const admin = (path: string, body: object) => staff.ok('post', `/admin/${path}`, body);
  const [erased, kept] = [await registeredPlayer(server), await registeredPlayer(server)];
  await payIn(server, erased);
  await erased.ok('post', '/self-exclusion', { months: 60 });
  await admin(`players/${erased.id}/erase`, { reason: 'Asked by letter' });
  await admin('brands/aurora/retention', { years: 7 });
  await verifyAs(server, kept);
  const { request } = await kept.ok('get', '/kyc');
  await admin(`kyc/${request.id}/correct`, { identity: { fullName: 'Ravi Menon' }, reason: 'Misspelt' });
  await admin(`players/${kept.id}/tag`, { tag: 'vip' });
}

export async function setUpSite(server: TestServer) {
  const staff = await server.staff();
  const admin = (path: string, body?: object) => staff.ok('post', `/admin/${path}`, body);
  await took(staff.postForm('/admin/brands/aurora/pictures', { kind: 'banner', picture: await picture() }));
  await admin('brands/aurora/announcements', { announcements: [{ text: { en: 'Welcome to the final' } }] });
  await admin('brands/aurora/gateways/m_bkash', { minDeposit: 250 });
  await addSepa(staff, 'aurora');
  await admin('casino/games/dice', { brandId: 'aurora', isFeatured: true });
  await admin('brands/aurora/referral-terms', {
    ...{ minDeposit: 100, minStake: 5000, days: 60, reward: 5 },
    ...{ paysRewards: true, takesAffiliates: true, standardDeal: DEAL },
  });
  const { password } = await admin('staff', { username: 'clerk', roles: ['finance'], brandIds: ['aurora'] });
  const message = {
    name: 'Asha Rao',
    email: 'asha@example.com',
    topic: 'other',
    message: 'Is there a final?',
  };
  const { id } = await server.visitor().ok('post', '/contact', message);
  const [asked] = (await staff.ok('get', `/admin/contact-messages/${id}`)).messages;
  await admin(`contact-messages/${id}/reply`, { reply: 'On Sunday.', afterId: asked.id });
  await erasedPlayer(server);
  const clerk = server.visitor().as(await signInStaff(server, 'clerk', password));
  const { secret } = await clerk.ok('post', '/admin/me/two-factor/start', { password });
  await clerk.ok('post', '/admin/me/two-factor/confirm', {
    code: authenticatorCode(secret, server.clock.now()),
  });
  await admin('backups', {});
  await eventually(async () => {
    if ((await staff.ok('get', '/admin/backups/state')).isRunning)
      throw new Error('The backup has not ended');
  });
  await server.services.kyc.ensureSamplePlayers(server.services.identity.accounts);
}

/** Nothing that this player has open rests on a secret, so a restored backup shows them the same. */
export async function regularPlayer(server: TestServer, hub: Hub) {
  const [player, rival, staff] = [
    await verifiedPlayer(server, { funds: 0 }),
    await registeredPlayer(server),
    await server.staff(),
  ];
  const paid = await took(deposit(player, { amount: 5000 }));
  await staff.ok('post', `/admin/deposits/${paid.id}/approve`);
  await took(deposit(player, { gateway: 'm_binance_tron', amount: 19.98, utr: 'a1'.repeat(32) }));
  await player.ok('post', '/bonus/claims', { code: 'STARTER' });

  const [settled, open, cashed] = (await server.createMatch(['North', 'South'], 3)).markets;
  for (const market of [settled!, open!, cashed!]) {
    await bet(rival, market, 0, 'lay', 2.5, 60);
    await bet(player, market, 0, 'back', 2.5, market === cashed ? 60 : 100);
  }
  await settle(staff, settled!, 1);
  await staff.ok('post', `/admin/markets/${settled!.marketId}/resettle`, {
    winners: [settled!.runners[0]!.selectionId],
    reason: 'Wrong side',
  });
  await bet(rival, cashed!, 0, 'back', 2, 200);
  await player.ok('post', '/bet/cashout', { marketId: cashed!.marketId, profit: 15 });
  const { bookmaker, fancy } = await createFullMatch(staff, ['East', 'West']);
  await quoteRates(staff, bookmaker, [90, 100], [90, 100]);
  await quoteFancy(staff, fancy, [45, 100], [47, 100]);
  await took(betRate(player, bookmaker, 0, 'back', 90, 20));
  await took(betFancy(player, fancy, 'yes', 47, 100, 20));

  for (let round = 0; round < 3; round++) await player.ok('post', '/casino/play', DICE);
  await player.ok('post', '/casino/seeds/rotate', {});
  await player.ok('post', '/casino/favourites', { gameId: 'dice', isFavourite: true });
  const table = await seat(server, hub, player);
  const spin = table.bet(5);
  await spin.send();
  await table.win(spin, 8).send();
  await table.bet(2).send();

  await player.ok('post', '/bank', BANK);
  await player.ok('post', '/withdrawRequest/create', { amount: 200 });
  const withdrawal = await took(withdraw(player, 1000));
  await staff.ok('post', `/admin/withdrawals/${withdrawal.id}/approve`);
  await staff.ok('post', '/admin/payout-files', { ids: [withdrawal.id], format: 'csv' });
  for (const threshold of [9000, 20_000])
    await staff.ok('post', '/admin/brands/aurora/threshold', { threshold });
  await staff.ok('post', '/admin/alert-thresholds', {
    brandId: 'aurora',
    thresholds: { largeDeposits: 20_000, moneyPassed: 500, littlePlayHold: 2000 },
  });
  await player.ok('post', '/limits', { kind: 'deposit', period: 'week', amount: 80_000 });
  await player.ok('post', '/reality-check', { minutes: 60 });
  await player.ok('post', '/sitting', {});
  const { referralCode } = await player.ok('post', '/ref/generate');
  await server.visitor().ok('post', '/page/visit', { agent_code: referralCode, source: 'chat' });
  await took(
    staff.post(
      `/admin/players/${player.id}/notes`,
      { text: 'Asked about the final' },
      { 'idempotency-key': 'note' },
    ),
  );

  const soccer = await fedSoccer(server);
  const { bets } = await took(place(player, 10, [soccer.leg('correct_score', '2–1')]));
  await took(player.post('/sportsbook/cashout', { betId: bets[0].id, percent: 50, amount: 1 }));
  await soccer.finish(2, 1);

  const guest = await server.demoPlayer();
  await bet(guest, open!, 1, 'lay', 1.5, 30);
  await bet(rival, open!, 1, 'back', 1.5, 10);
  const once = { 'idempotency-key': 'a bet that was sent once' };
  await took(player.post('/bet/match/odds', betOn(open!, 0, 'back', 10, 5), once));
  // Its side market, which nobody bet on, is archived.
  await (await fedMatch(server, [0.5, 0.5], [WINNER, { ...WINNER, key: 'side' }])).finish(0);
  await server.clock.jump(7 * HOUR);

  return { player, uploads: [paid.imageId as number] };
}

/** Signs in with an authenticator, and has something open on each kind of secret. */
export async function playerInMidGame(server: TestServer) {
  const player = await registeredPlayer(server);
  const { secret } = await player.ok('post', '/profile/two-factor/start', { password: player.password });
  const code = authenticatorCode(secret, server.clock.now() - 30_000);
  await player.ok('post', '/profile/two-factor/confirm', { code });

  const mines = await player.ok('post', '/casino/play', { gameId: 'mines', stake: 10, choice: { mines: 3 } });
  const number = await freshRound(server, 'jet');
  const { match, runner } = await eventually(async () => {
    await server.clock.advance(100);
    const matches = await player.ok('get', '/bet/matches');
    const match = matches.find((each) => !each.inPlay && each.source === 'simulated');
    return { match, runner: match.markets[0].runners.find(({ back }) => back.length > 0)!.selectionId };
  });
  const { marketId } = match.markets[0];
  await player.ok('post', '/bet/match/odds', {
    marketId,
    selectionId: runner,
    type: 'back',
    odds: 1.01,
    stake: 25,
  });
  const { upcoming } = await player.ok('get', '/sportsbook/virtual/race');
  await took(place(player, 15, [legOn(upcoming.at(-1), 0)], 'any'));
  await player.ok('post', '/casino/jet/bet', { number, stake: 20, cashOutAt: 2 });
  const { serverSeedHash } = await player.ok('get', '/casino/seeds');
  const { cash, balance } = (await player.ok('get', '/profile')).wallet;
  const { username, password } = player;
  return { username, password, secret, serverSeedHash, minesRoundId: mines.roundId, cash, balance };
}

/** Two queues are empty unless a server dies between two transactions, so their second one is made to fail. */
export async function leaveWorkHalfDone(server: TestServer) {
  const run = (text: string) => sql.raw(text).execute(server.database.db);
  await run(`
    create function die() returns trigger language plpgsql as $$ begin raise 'died'; end $$;
    create trigger die before delete on due_cancellations for each row execute function die();
    create trigger die before delete on sportsbook_unpaid for each row execute function die()`);
  const player = await registeredPlayer(server);
  const match = await fedMatch(server);
  await took(place(player, 10, [match.leg(0)]));
  await match.finish(0);
  await player.ok('post', '/self-exclusion', { months: 6 });
  await server.visitor().ok('post', '/sendOtpToMobile', { mobile: '9812345678', country_code: '91' });
  await server.clock.advance(1500);
  await server.pavilion.stop();
  await run('drop function die cascade');
}
