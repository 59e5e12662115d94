import type { PaymentRecord } from '@pavilion/contract/cashier';
import { formatExact } from '@pavilion/money/payments';
import type { ReactElement } from 'react';
import { LOCALE, Money } from '../../kit';

type Sum = Pick<PaymentRecord, 'gatewayAmount' | 'gatewayAmountExact' | 'gatewayCurrency'>;

/** What went through the gateway, with every decimal that a token's transfer had. */
export function GatewaySum({ payment }: { payment: Sum }): ReactElement {
  const { gatewayAmount, gatewayAmountExact, gatewayCurrency } = payment;
  if (!/\.\d{3}/.test(gatewayAmountExact)) return <Money value={gatewayAmount} currency={gatewayCurrency} />;
  return <span>{`${formatExact(gatewayAmountExact, LOCALE)} ${gatewayCurrency}`}</span>;
}
