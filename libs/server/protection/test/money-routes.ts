import { replayBlackjack, shoeOf } from '@pavilion/fairness';
import { addSepa, deposit } from '@pavilion/testing-server/cashier';
import { type Hub, seat } from '@pavilion/testing-server/providers';
import { fedMatch, place } from '@pavilion/testing-server/sportsbook';
import {
  type Answer,
  bet,
  betFancy,
  betOn,
  betRate,
  type Client,
  createFullMatch,
  type Player,
  quoteFancy,
  quoteRates,
  type TestServer,
} from '@pavilion/testing-server';
import { freshRound, rigSeeds } from '@pavilion/testing-server/casino';

/** Sets a scene while the player is still free, and gives the call that would move their money. */
type Attempt = (server: TestServer, player: Player, hub: Hub) => Promise<() => Promise<Pick<Answer, 'code'>>>;

export const PROVIDER_BET = '/providers/hub88/transaction/bet';

export const playLimbo = (player: Client, stake: number) =>
  player.post('/casino/play', { gameId: 'limbo', stake, choice: { target: 200 } });

export const openMarket = async (server: TestServer) => (await server.createMatch()).markets[0]!;

export const ATTEMPTS: Record<string, Attempt> = {
  async '/bet/match/odds'(server, player) {
    const market = await openMarket(server);
    return () => player.post('/bet/match/odds', betOn(market, 0, 'back', 2, 10));
  },
  async '/bet/bookmaker/odds'(server, player) {
    const { bookmaker } = await createFullMatch(await server.staff());
    await quoteRates(await server.staff(), bookmaker, [90, 110], [90, 110]);
    return () => betRate(player, bookmaker, 0, 'back', 90, 10);
  },
  async '/bet/fancy/odds'(server, player) {
    const { fancy } = await createFullMatch(await server.staff());
    await quoteFancy(await server.staff(), fancy, [45, 100], [47, 100]);
    return () => betFancy(player, fancy, 'yes', 47, 100, 10);
  },
  async '/bet/change'(server, player) {
    const { betId } = await bet(player, await openMarket(server), 0, 'back', 2, 10);
    return () => player.post('/bet/change', { betId, stake: 20 });
  },
  async '/bet/cashout'(server, player) {
    const [market, other] = [await openMarket(server), await server.demoPlayer()];
    await bet(other, market, 0, 'lay', 2, 10);
    await bet(player, market, 0, 'back', 2, 10);
    await bet(other, market, 0, 'back', 2, 10);
    return () => player.post('/bet/cashout', { marketId: market.marketId, profit: 0 });
  },
  async '/sportsbook/bets'(server, player) {
    const match = await fedMatch(server);
    return () => place(player, 10, [match.leg(0)]);
  },
  '/casino/play': async (_server, player) => () => playLimbo(player, 10),
  async '/casino/act'(server, player) {
    await rigSeeds(server, player, (floats) =>
      replayBlackjack(shoeOf(floats), []).allowed.includes('double'),
    );
    const { roundId, step } = await player.ok('post', '/casino/play', { gameId: 'blackjack', stake: 10 });
    return () => player.post('/casino/act', { roundId, step, action: { move: 'double' } });
  },
  async '/casino/tables/bet'(server, player) {
    const number = await freshRound(server, 'live-roulette');
    return () => player.post('/casino/tables/bet', { gameId: 'live-roulette', number, chips: { red: 10 } });
  },
  async '/casino/jet/bet'(server, player) {
    const number = await freshRound(server, 'jet');
    return () => player.post('/casino/jet/bet', { number, stake: 10 });
  },
  '/providers/launch': async (_server, player) => () =>
    player.post('/providers/launch', { gameId: 'hub88:reels' }),
  async [PROVIDER_BET](server, player, hub) {
    const game = await seat(server, hub, player);
    return async () => ({ code: await game.bet(10).send() });
  },
  '/deposit/create': async (_server, player) => () => deposit(player),
  '/deposit/fastpayme': async (_server, player) => () => player.post('/deposit/fastpayme', { amount: 500 }),
  async '/deposit/transfer'(server, player) {
    const gateway = await addSepa(await server.staff(), 'alpha');
    return () => player.post('/deposit/transfer', { gateway, amount: 50 });
  },
};

/** Tried like the rest, though not marked `guarded`: only some moves add a stake, and a provider's call has no visitor. */
export const UNMARKED_STAKES = ['/casino/act', PROVIDER_BET];

/** Every other route that moves money or that an outside party calls, with why it needs no guard. */
export const TAKES_NO_STAKE: Record<string, string> = {
  '/admin/login': 'moves no money',
  '/admin/signout/later': 'moves no money',
  '/bonus/claims': 'grants a bonus, which a break stops by itself',
  '/bonus/claims/cancel': 'gives a bonus up',
  '/loyalty/convert': 'turns coins into a reward',
  '/providers/hub88/user/info': 'moves no money',
  '/providers/hub88/user/balance': 'moves no money',
  '/providers/hub88/transaction/win': 'pays a round',
  '/providers/hub88/transaction/rollback': 'takes a transaction back',
  '/bet/cancel': 'frees a hold',
  '/bet/cancel/all': 'frees holds',
  '/sportsbook/cashout': 'ends a bet, or a share of one',
  '/casino/jet/cashout': 'ends a round',
  '/casino/seeds/rotate': 'moves no money',
  '/deposit/cancel': 'withdraws a request',
  '/deposit/fastpayme/webhook': 'completes a deposit that was guarded, and counted, when it was opened',
  '/withdrawRequest/cancel': "returns the player's own money",
};
