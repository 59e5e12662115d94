import type { SettledWager } from '@pavilion/ledger';
import { amountToNumber, negate, subtract } from '@pavilion/money';
import type { Notice } from '@pavilion/ports';
import type { MarketRow } from '../markets/market-row';
import { namingOf } from '../markets/naming';
import type { Paid } from './entries';

export function settlementNotice(
  market: MarketRow,
  { playerId, result, commission, isVoid }: SettledWager,
  earlier?: Paid,
): Notice {
  const net = subtract(result, commission);
  const size = result < 0n ? negate(result) : net;
  const amount = amountToNumber(earlier ? subtract(net, subtract(earlier.result, earlier.commission)) : size);
  const params = { ...namingOf(market), amount, commission: amountToNumber(commission) };
  const notice = (code: string, status: string, title: string, outcome: string): Notice => ({
    playerId,
    code,
    status,
    title,
    params,
    message: `${market.matchName}, ${market.name}: ${outcome}.`,
  });

  const shown = amount.toFixed(2);
  if (earlier)
    return notice('BET_RESETTLED', 'warning', 'Result corrected', `your balance changed by ${shown}`);
  if (isVoid) return notice('BET_VOID', 'info', 'Market void', 'your stakes are returned');
  if (result === 0n) return notice('BET_LEVEL', 'info', 'Market settled', 'you broke even');
  if (result < 0n) return notice('BET_LOST', 'info', 'Market settled', `you lost ${shown}`);
  return notice(
    'BET_WON',
    'success',
    'You won',
    `you won ${shown}${commission > 0n ? ' after commission' : ''}`,
  );
}
