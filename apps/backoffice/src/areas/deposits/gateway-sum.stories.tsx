import { GatewaySum } from './gateway-sum';

export default { title: 'Back office/Gateway sum', component: GatewaySum };

const exact = '1019.987654321098765432';

export const EveryDecimal = {
  args: { payment: { gatewayAmount: Number(exact), gatewayAmountExact: exact, gatewayCurrency: 'USDT' } },
};
