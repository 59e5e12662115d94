import type { WalletState } from '@pavilion/contract';
import type { BonusClaim } from '@pavilion/contract/bonus';
import type { CasinoRound } from '@pavilion/contract/casino';
import type { SportsbookBet } from '@pavilion/contract/sportsbook';
import { jsonCall } from '@pavilion/stack';
import { read } from './actions/action';
import { compareLists, listAll } from './lists';
import {
  acknowledgedCash,
  BONUS_CENTS,
  BONUS_PARTS,
  cents,
  type FinalOrder,
  type Flight,
  flightPayout,
  marketMoney,
  type Slip,
  slipReturn,
  sum,
} from './model';
import type { Player, World } from './world';

/** A flight that a fault cut short gives the stake back. */
function isPaidRightly(flight: Flight, { status, stake, payout, proof }: CasinoRound): boolean {
  if (cents(stake) !== flight.stakeCents) return false;
  if (status === 'open') return payout === 0 && flight.cashedOutCents === null;
  if (status === 'refunded')
    return payout === stake && (flight.cashedOutCents ?? cents(stake)) === cents(stake);
  const isAsTold = flight.cashedOutCents === null || flight.cashedOutCents === cents(payout);
  return isAsTold && (proof?.kind !== 'chain' || cents(payout) === flightPayout(flight, proof));
}

const isSlipAsTaken = ({ stakeCents, legCount }: Slip, { stake, legs, status }: SportsbookBet): boolean =>
  cents(stake) === stakeCents && legs.length === legCount && status !== 'pending';

const isReleasedRightly = (product: string, claim: BonusClaim): boolean =>
  claim.terms.product === product &&
  cents(claim.amount) === BONUS_CENTS &&
  claim.partsReleased * cents(claim.rolloverAmount) <= cents(claim.staked) * BONUS_PARTS;

const isOpen = ({ status }: SportsbookBet): boolean => status === 'open' || status === 'pending';

const profitOfSlip = (slip: SportsbookBet): number =>
  isOpen(slip) || slip.status === 'lapsed'
    ? 0
    : (slipReturn(cents(slip.stake), slip.legs) ?? NaN) - cents(slip.stake);

const releasedBy = ({ partsReleased }: BonusClaim): number => (partsReleased * BONUS_CENTS) / BONUS_PARTS;

/** Checks what settles by itself against the journal, and then every part of the wallet against all of it. */
export async function checkWallet(
  world: World,
  player: Player,
  orders: readonly FinalOrder[],
): Promise<string[]> {
  const { journal, headers, name } = player;
  const flights = await listAll<CasinoRound>(world, player, '/casino/rounds', 'gameId=jet');
  const slips = await listAll<SportsbookBet>(world, player, '/sportsbook/bets');
  const claims = await listAll<BonusClaim>(world, player, '/bonus/claims');
  const { wallet } = await read<{ wallet: WalletState }>(world, player, '/profile');
  const { exposureAmount } = await world.caller.data<WalletState>(
    jsonCall('/bet/exposure/amount', {}, headers),
  );

  const problems = [
    ...compareLists('Flight', journal.flights, flights, ({ roundId }) => roundId, isPaidRightly),
    ...compareLists('Sportsbook bet', journal.slips, slips, ({ id }) => id, isSlipAsTaken),
    ...compareLists('Bonus', journal.claims, claims, ({ id }) => id, isReleasedRightly),
  ];

  const markets = marketMoney(orders);
  const cash =
    acknowledgedCash(journal) +
    markets.net +
    sum(flights, ({ stake, payout }) => cents(payout) - cents(stake)) +
    sum(slips, profitOfSlip) +
    sum(claims, releasedBy);
  const held = markets.held + sum(slips.filter(isOpen), ({ stake }) => cents(stake));
  const lockedIn = (product: string): number =>
    sum(claims, (claim) =>
      claim.status === 'active' && claim.terms.product === product ? BONUS_CENTS - releasedBy(claim) : 0,
    );
  const figures = {
    cash: [wallet.cash, cash],
    holds: [exposureAmount, held],
    balance: [wallet.balance, cash - held],
    'casino bonus': [wallet.coins, lockedIn('casino')],
    'sports bonus': [wallet.sports, lockedIn('sports')],
  } as const;
  for (const [part, [actual, expected]] of Object.entries(figures))
    if (cents(actual) !== expected)
      problems.push(`The ${part} of ${name}: ${actual}, where the model has ${expected / 100}.`);
  // A resettlement also takes back what it had released of a sports bonus.
  const mayOwe =
    markets.takenBack + sum(claims, ({ terms }) => (terms.product === 'sports' ? BONUS_CENTS : 0));
  if (cash + mayOwe < held) problems.push(`${name} has staked or withdrawn more than they had.`);
  return problems;
}
