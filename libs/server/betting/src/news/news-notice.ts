import { amountToNumber } from '@pavilion/money';
import type { Notice } from '@pavilion/ports';
import type { MarketRow } from '../markets/market-row';
import { namingOf } from '../markets/naming';
import type { News } from './news';

const WORDING: Record<News['kind'], { code: string; status: string; title: string; outcome: string }> = {
  matched: {
    code: 'BET_MATCHED',
    status: 'success',
    title: 'Bet matched',
    outcome: 'AMOUNT of your waiting stake was matched',
  },
  lapsed: {
    code: 'BET_LAPSED',
    status: 'warning',
    title: 'Bet lapsed',
    outcome: 'AMOUNT of your stake lapsed, and cost you nothing',
  },
  own_order: {
    code: 'OWN_ORDER_CANCELLED',
    status: 'warning',
    title: 'Bet cancelled',
    outcome: 'your unmatched AMOUNT was cancelled, because your opposite bet would have matched it',
  },
  cashed_out: {
    code: 'CASH_OUT_DONE',
    status: 'success',
    title: 'Cashed out',
    outcome: 'your worst result is now AMOUNT',
  },
  not_cashed_out: {
    code: 'CASH_OUT_FAILED',
    status: 'warning',
    title: 'Not cashed out',
    outcome: 'your cash out failed in the bet delay, and your matched bets stand',
  },
};

export function newsNotice(market: MarketRow, { playerId, kind, amount, reason }: News): Notice {
  const { outcome, ...heading } = WORDING[kind];
  return {
    playerId,
    ...heading,
    message: `${market.matchName}, ${market.name}: ${outcome.replace('AMOUNT', amountToNumber(amount).toFixed(2))}.`,
    params: {
      ...namingOf(market),
      amount: amountToNumber(amount),
      ...(reason && { [kind === 'lapsed' ? 'lapse' : 'trouble']: reason }),
    },
  };
}

export function matchesNotice({ playerId, amount }: News, markets: number): Notice {
  const params = { amount: amountToNumber(amount), markets };
  const message = `${params.amount.toFixed(2)} of your waiting stakes was matched, in ${markets} markets.`;
  return { playerId, code: 'BETS_MATCHED', status: 'success', title: 'Bets matched', message, params };
}
