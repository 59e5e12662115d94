import { cashOf, type Entry, house, type LockedWallets, type SettledWager } from '@pavilion/ledger';
import { type Amount, amount, subtract, ZERO } from '@pavilion/money';
import { combinedOdds, fixedOutcome, linesOf } from '@pavilion/odds';
import { type Bet, liveStakeOf, referenceOf, subjectOf, unitStakeOf } from '../bets/bet';

/** What the settlement of all that was not cashed out has won or lost. */
export const profitOf = (bet: Bet): Amount =>
  bet.settledAt ? subtract(subtract(bet.returns, bet.cashedOut), liveStakeOf(bet)) : ZERO;

/** Pays the player an amount, or takes one from them. */
export function entryOf(
  wallets: LockedWallets,
  bet: Bet,
  { amount, ...entry }: Pick<Entry, 'key' | 'kind'> & { amount: Amount },
): Entry[] {
  if (amount === 0n) return [];
  const { currency, moneyMode } = wallets.get(bet.playerId);
  const postings = [{ source: house('sportsbook'), destination: cashOf(bet.playerId), amount }];
  return [{ ...entry, comment: `${subjectOf(bet)} #${bet.id}`, currency, moneyMode, postings }];
}

/** All that was not cashed out, as one wager. A void line counts toward no bonus, and the shortest gives the odds. */
export function wagerOf(wallets: LockedWallets, bet: Bet): Omit<SettledWager, 'settledAt'> {
  const { playerId, brandId, currency, moneyMode } = wallets.get(bet.playerId);
  const [sport = '', ...otherSports] = new Set(bet.legs.map(({ names }) => names.sport));
  const stood = linesOf(bet).filter((line) => fixedOutcome(line) !== 'void');
  const [shortest = 100n] = stood
    .map((line) => combinedOdds(line.map((leg) => ({ ...leg, winners: 1 }))))
    .sort((one, other) => Number(one - other));
  return {
    playerId,
    brandId,
    currency,
    moneyMode,
    isVoid: bet.status === 'void',
    placedAt: bet.placedAt,
    product: 'sportsbook',
    game: otherSports.length > 0 ? 'mixed' : sport,
    reference: referenceOf(bet),
    revision: bet.revision,
    staked: liveStakeOf(bet),
    risked: liveStakeOf(bet),
    qualifying: amount(unitStakeOf(bet) * BigInt(stood.length)),
    oddsHundredths: shortest,
    result: profitOf(bet),
    commission: ZERO,
  };
}
