import { cashOf, house } from '@pavilion/ledger';
import { amountFromWire } from '@pavilion/money';
import {
  bet,
  type Member,
  picture,
  registeredPlayer,
  settle,
  type TestServer,
  verify,
} from '@pavilion/testing-server';
import fc from 'fast-check';
import { sql } from 'kysely';
import type { Line } from './model';

export const BEGINS = Date.UTC(2030, 8, 28);
const ENDS = Date.UTC(2030, 10, 4);

/** Midnights of October in the model's zones, and Paris's day of 25 hours. Something happens on each, and just before. */
const EDGES = [
  '2030-09-30T13:30Z',
  '2030-09-30T18:15Z',
  '2030-09-30T22:00Z',
  '2030-10-26T22:00Z',
  '2030-10-27T01:00Z',
  '2030-10-27T23:00Z',
  '2030-10-31T13:00Z',
  '2030-10-31T18:15Z',
  '2030-10-31T23:00Z',
  '2030-11-01T02:30Z',
].flatMap((edge) => [Date.parse(edge) - 1, Date.parse(edge)]);

const REWARDS = {
  bonus_release: 'bonusCost',
  loyalty_conversion: 'bonusCost',
  referral_reward: 'referralCost',
  affiliate_payout: 'referralCost',
};

/** Lives through October 2030 and the days around it, by the routes that people use, and keeps the model's diary. */
export async function liveAMonth(
  server: TestServer,
  count: number,
  afterEach: (step: number) => Promise<unknown>,
): Promise<Line[]> {
  const lines: Line[] = [];
  const draws = fc.sample(fc.noBias(fc.nat(1e9)), { seed: 2030, numRuns: 20 * count + 200 });
  const below = (bound: number) => draws.pop()! % bound;
  const cents = (units: number) => Math.round(units * 100);
  const members: (Member & { brandId: string })[] = [];
  type Someone = (typeof members)[number];
  const note = ({ id, brandId }: Pick<Someone, 'id' | 'brandId'>, line: Partial<Line>) =>
    lines.push({ at: server.clock.now(), brandId, playerId: id, ...line });
  const asStaff = async (path: string, body?: object) =>
    (await server.staff()).ok('post', `/admin/${path}`, body);
  const image = await picture();

  async function adjust(player: Someone, amount: number) {
    await asStaff(`players/${player.id}/adjustments`, { amount, reason: 'Goodwill' });
    note(player, { kind: 'adjustment', cash: cents(amount), figures: { adjustments: cents(amount) } });
  }

  async function join(brandId: string) {
    const player = Object.assign(await registeredPlayer(server, { brandId, funds: 0 }), { brandId });
    members.push(player);
    note(player, { figures: { registrations: 1 } });
    await verify(server, player);
    await adjust(player, 900);
  }

  async function deposit(player: Someone) {
    const amount = 100 + below(400);
    const form = { gateway: 'm_paytm', amount, utr: String(400_000_000_000 + lines.length), image };
    const { data, body } = await player.postForm('/deposit/create', form);
    if (!data) throw new Error(JSON.stringify(body));
    await asStaff(`deposits/${data.id}/approve`);
    const firstDeposits = Number(
      !lines.some(({ playerId, kind }) => playerId === player.id && kind === 'deposit'),
    );
    note(player, {
      kind: 'deposit',
      cash: cents(amount),
      method: 'm_paytm',
      figures: { deposits: cents(amount), depositCount: 1, firstDeposits },
    });
  }

  /** What an action leaves for a later day. */
  const later: (() => Promise<unknown>)[] = [];

  let withdrawals = 0;
  async function withdraw(player: Someone) {
    const amount = 100 + below(20);
    const { id } = await player.ok('post', '/withdrawRequest/dynamic', {
      gateway: 'm_paytm',
      amount,
      accountName: 'Asha Rao',
      upiId: `p${player.id}@okbank`,
    });
    note(player, { kind: 'withdrawal', cash: -cents(amount) });
    const paid = (sign: number) => ({
      method: 'm_paytm',
      figures: { withdrawals: sign * cents(amount), withdrawalCount: sign },
    });
    const fate = withdrawals++ % 3;
    later.push(async () => {
      if (fate === 2) {
        await asStaff(`withdrawals/${id}/decline`, { reason: 'Wrong account' });
        return note(player, { kind: 'withdrawal_return', cash: cents(amount) });
      }
      await asStaff(`withdrawals/${id}/approve`);
      note(player, paid(1));
      if (fate === 1) return;
      later.push(async () => {
        await asStaff(`withdrawals/${id}/failed`, { reason: 'The account is closed' });
        note(player, { kind: 'withdrawal_return', cash: cents(amount), ...paid(-1) });
      });
    });
  }

  let markets = 0;
  async function trade(backer: Someone) {
    const layer = members.find(({ id }) => id !== backer.id)!;
    const [market] = (await server.createMatch()).markets;
    const stake = 2 * (1 + below(20));
    await bet(backer, market!, 0, 'back', 3, stake);
    await bet(layer, market!, 0, 'lay', 3, stake);
    /** With the sign -1, it takes that result back. */
    function noteResult(winner: number | undefined, sign: number) {
      const won = winner === undefined ? 0 : cents(winner === 0 ? 2 * stake : -stake);
      for (const [player, result] of [
        [backer, won],
        [layer, -won],
      ] as const) {
        const commission = Math.max(0, result) / 20;
        const figures = {
          turnover: winner === undefined ? 0 : sign * cents(stake),
          revenue: sign * (commission - result),
          commission: sign * commission,
        };
        note(player, { product: 'exchange', game: 'cricket', isActive: sign > 0, figures });
        if (sign < 0) note(player, { kind: 'exchange_reversal', cash: commission - result });
        else {
          note(player, { kind: 'exchange_result', cash: result });
          note(player, { kind: 'commission', cash: -commission });
        }
      }
    }
    const fate = markets++ % 4;
    const winner = fate === 3 ? undefined : below(2);
    await settle(await server.staff(), market!, ...(winner === undefined ? [] : [winner]));
    noteResult(winner, 1);
    if (fate > 1) return;
    later.push(async () => {
      const next = fate === 0 ? 1 - winner! : undefined;
      const result = next === undefined ? { void: true } : { winners: [market!.runners[next]!.selectionId] };
      await asStaff(`markets/${market!.marketId}/resettle`, { ...result, reason: 'Corrected' });
      noteResult(winner, -1);
      noteResult(next, 1);
    });
  }

  async function play(player: Someone) {
    const stake = 1 + below(30);
    const round = await player.ok('post', '/casino/play', {
      gameId: 'limbo',
      stake,
      choice: { target: 200 },
    });
    note(player, { kind: 'casino_stake', cash: -cents(stake) });
    const figures = { turnover: cents(stake), revenue: cents(stake - round.payout) };
    note(player, {
      kind: 'casino_payout',
      cash: cents(round.payout),
      product: 'casino',
      game: 'limbo',
      isActive: true,
      figures,
    });
  }

  /** Straight into the ledger, since the services that pay these have suites of their own. */
  let rewards = 0;
  async function reward(player: Someone) {
    const [kind, figure] = Object.entries(REWARDS)[rewards++ % 4]!;
    const cash = 1 + below(5000);
    const postings = [
      { source: house('bonuses'), destination: cashOf(player.id), amount: amountFromWire(cash / 100) },
    ];
    await server.services.ledger.once({ playerId: player.id, idempotency: null }, async (_tx, wallets) => {
      await wallets.post([wallets.entryFor(player.id, `reward:${rewards}`, kind, postings)]);
      return null;
    });
    note(player, { kind, cash, figures: { [figure]: cash } });
  }

  async function visit({ brandId }: Someone) {
    const guest = await server.demoPlayer(brandId);
    note(
      { id: guest.id, brandId },
      { kind: 'demo_credit', cash: cents((await guest.ok('get', '/profile')).wallet.cash) },
    );
  }

  for (const brandId of ['alpha', 'beta']) await join(brandId);
  // Signing in anew each day would take longer than all the rest.
  await sql`update staff_sessions set expires_at = '2031-01-01'`.execute(server.database.db);
  const actions = [
    deposit,
    trade,
    play,
    withdraw,
    reward,
    (player: Someone) => adjust(player, (below(4000) - 1500) / 100 || 1),
    trade,
    play,
    visit,
  ];
  const moments = [
    ...EDGES,
    ...Array.from({ length: count }, () => BEGINS + below((ENDS - BEGINS) / 1000) * 1000),
  ];
  for (const [step, at] of moments.sort((a, b) => a - b).entries()) {
    await server.clock.jump(at - server.clock.now());
    await later.shift()?.();
    if (step === 8 || step === 20) await join(step === 8 ? 'alpha' : 'beta');
    const player = members[below(members.length)]!;
    if (
      lines.filter(({ playerId }) => playerId === player.id).reduce((sum, { cash = 0 }) => sum + cash, 0) <
      30_000
    )
      await adjust(player, 500);
    await actions[step % actions.length]!(player);
    // Whatever else an edge gets, every brand's cash moves on it.
    if (EDGES.includes(at)) for (const member of members.slice(0, 2)) await reward(member);
    await afterEach(step);
  }
  return lines;
}
