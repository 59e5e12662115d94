import { type Amount, amountToDecimal, amountToNumber, subtract } from '@pavilion/money';
import type { Notice } from '@pavilion/ports';
import type { Push } from '@pavilion/push';
import { type Bet, liveStakeOf, subjectOf, toSportsbookBet } from '../bets/bet';
import type { CashOut } from '../cash-out/cash-out-store';

const HEADINGS = {
  SPORTSBOOK_LAPSED: { status: 'warning', title: 'Bet not placed' },
  SPORTSBOOK_RESETTLED: { status: 'warning', title: 'Result corrected' },
  SPORTSBOOK_CASHED_OUT: { status: 'success', title: 'Cashed out' },
  SPORTSBOOK_NOT_CASHED_OUT: { status: 'warning', title: 'Not cashed out' },
  SPORTSBOOK_VOID: { status: 'info', title: 'Bet void' },
  SPORTSBOOK_LOST: { status: 'info', title: 'Bet settled' },
  SPORTSBOOK_RETURNED: { status: 'info', title: 'Bet settled' },
  SPORTSBOOK_WON: { status: 'success', title: 'Bet won' },
};

function notice(bet: Bet, code: keyof typeof HEADINGS, outcome: string, amount: Amount): Notice {
  const subject = subjectOf(bet);
  return {
    playerId: bet.playerId,
    code,
    ...HEADINGS[code],
    message: `${subject}: ${outcome}.`,
    params: { subject, amount: amountToNumber(amount) },
  };
}

export const lapseNotice = (bet: Bet): Notice =>
  notice(bet, 'SPORTSBOOK_LAPSED', 'it lapsed in the bet delay, and your stake is free again', bet.stake);

export const resettledNotice = (bet: Bet, change: Amount): Notice =>
  notice(bet, 'SPORTSBOOK_RESETTLED', `your cash changed by ${amountToDecimal(change)}`, change);

export const cashOutNotice = (bet: Bet, { paid, accepted }: CashOut): Notice =>
  paid === null
    ? notice(
        bet,
        'SPORTSBOOK_NOT_CASHED_OUT',
        'the cash out lapsed in the bet delay, and your bet stands',
        accepted,
      )
    : notice(bet, 'SPORTSBOOK_CASHED_OUT', `you cashed out for ${amountToDecimal(paid)}`, paid);

/** Of what was not cashed out. A dead heat or a system can return less than the stake, which is nothing to celebrate. */
export function settledNotice(bet: Bet): Notice {
  const [{ status }, stake, returns] = [bet, liveStakeOf(bet), subtract(bet.returns, bet.cashedOut)];
  if (status === 'void') return notice(bet, 'SPORTSBOOK_VOID', 'your stake is returned', stake);
  if (status === 'lost') return notice(bet, 'SPORTSBOOK_LOST', `you lost ${amountToDecimal(stake)}`, stake);
  const outcome = `your bet returned ${amountToDecimal(returns)}`;
  return notice(bet, returns > stake ? 'SPORTSBOOK_WON' : 'SPORTSBOOK_RETURNED', outcome, returns);
}

/** Tells each owner's open pages of their bets as they now stand. Call it after the commit. */
export function pushBets(push: Push, bets: readonly Bet[]): void {
  for (const playerId of new Set(bets.map((bet) => bet.playerId))) {
    const own = bets.filter((bet) => bet.playerId === playerId);
    push.toPlayer(playerId, 'sportsbook_bets_changed', { bets: own.map(toSportsbookBet) });
  }
}
