import { setTimeout as pause } from 'node:timers/promises';
import type { Bet, CashOut } from '@pavilion/contract/betting';
import type { PaymentRecord } from '@pavilion/contract/cashier';
import type { CasinoRound } from '@pavilion/contract/casino';
import { read } from './actions/action';
import { checkWallet } from './check-wallet';
import { compareLists, listAll } from './lists';
import { cents, type FinalOrder, type Market, type Order, type Payment, type Round } from './model';
import type { Player, World } from './world';

const WALLET_READS = 10;

function agrees(order: Order, bet: Bet): boolean {
  const [matched, unmatched] = [cents(bet.matchedStake), cents(bet.unmatchedStake)];
  return (
    bet.marketId === order.market.marketId &&
    bet.type === order.type &&
    bet.status !== 'pending' &&
    cents(bet.stake) === order.stakeCents &&
    (order.ending === 'cancelled' ? matched === order.matchedCents : matched >= order.matchedCents) &&
    (order.ending === null || unmatched === 0) &&
    matched + unmatched <= order.stakeCents
  );
}

const isRoundAsTold = ({ stakeCents, payoutCents }: Round, { stake, payout }: CasinoRound): boolean =>
  cents(stake) === stakeCents && cents(payout) === payoutCents;

const isPaymentAsDecided = ({ amountCents, status }: Payment, item: PaymentRecord): boolean =>
  cents(item.amount) === amountCents && item.status === status;

/** A cash out that was done has placed one hedge, which matched in full, and any other has placed none. */
async function checkCashOuts(world: World, player: Player, hedges: readonly Bet[]): Promise<string[]> {
  const problems: string[] = [];
  const unexplained = hedges.map(({ marketId }) => marketId);
  for (const [id, { marketId }] of player.journal.cashOuts) {
    const { status, profit } = await read<CashOut>(world, player, `/bet/cashout/${id}`);
    if (status === 'failed') continue;
    if (status === 'pending' || profit < 0 || !unexplained.includes(marketId))
      problems.push(`Cash out ${id} is ${status} at ${profit}, or has no hedge.`);
    else unexplained.splice(unexplained.indexOf(marketId), 1);
  }
  return [
    ...problems,
    ...unexplained.map((marketId) => `${player.name} has a hedge in market ${marketId} with no cash out.`),
    ...hedges.flatMap(({ betId, stake, matchedStake }) =>
      stake === matchedStake ? [] : [`Hedge ${betId} is not whole.`],
    ),
  ];
}

async function checkPlayer(
  world: World,
  player: Player,
): Promise<{ problems: string[]; orders: FinalOrder[] }> {
  const { journal } = player;
  const bets = await listAll<Bet>(world, player, '/bets');
  const rounds = await listAll<CasinoRound>(world, player, '/casino/rounds', 'gameId=dice');
  const deposits = await listAll<PaymentRecord>(world, player, '/deposit/get');
  const withdrawals = await listAll<PaymentRecord>(world, player, '/withdrawRequest/get');
  const hedges = bets.filter(({ isCashOut }) => isCashOut);
  const placed = bets.filter(({ isCashOut }) => !isCashOut);
  const problems = [
    ...compareLists('Bet', journal.orders, placed, ({ betId }) => betId, agrees),
    ...(await checkCashOuts(world, player, hedges)),
    ...compareLists('Round', journal.rounds, rounds, ({ roundId }) => roundId, isRoundAsTold),
    ...compareLists('Deposit', journal.deposits, deposits, ({ id }) => id, isPaymentAsDecided),
    ...compareLists('Withdrawal', journal.withdrawals, withdrawals, ({ id }) => id, isPaymentAsDecided),
  ];

  const markets = new Map([...world.markets, ...world.settled].map((market) => [market.marketId, market]));
  const orders = bets.flatMap(({ marketId, type, matchedStake, unmatchedStake }) => {
    const market = markets.get(marketId);
    return market
      ? [{ market, type, matchedCents: cents(matchedStake), unmatchedCents: cents(unmatchedStake) }]
      : [];
  });
  // Flights, simulated events and bonuses go on settling, so a reading may catch them half way. A fault stays.
  let walletProblems = await checkWallet(world, player, orders);
  for (let reads = 1; walletProblems.length > 0 && reads < WALLET_READS; reads++) {
    await pause(1000);
    walletProblems = await checkWallet(world, player, orders);
  }
  return { problems: [...problems, ...walletProblems], orders };
}

export async function checkAgainstModel(world: World, players: readonly Player[]): Promise<string[]> {
  const results = await Promise.all(players.map((player) => checkPlayer(world, player)));
  const imbalances = new Map<Market, number>();
  for (const { market, type, matchedCents } of results.flatMap(({ orders }) => orders)) {
    const backed = type === 'back' ? matchedCents : -matchedCents;
    if (market.kind === 'match_odds') imbalances.set(market, (imbalances.get(market) ?? 0) + backed);
  }
  return [
    ...results.flatMap(({ problems }) => problems),
    ...[...imbalances].flatMap(([{ marketId }, over]) =>
      over === 0 ? [] : [`Matched backs and lays of market ${marketId} differ by ${over / 100}.`],
    ),
  ];
}
