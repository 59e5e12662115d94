import { GATEWAYS } from '@pavilion/contract';
import { GATEWAY_RULES } from '@pavilion/contract/cashier';
import { consoleStory } from '../../../test/console-story';
import { area } from './index';

export default { title: 'Back office/Gateways' };

const gateways = GATEWAYS.map((code) => {
  const { name, currency, country } = GATEWAY_RULES[code];
  const isOn = country === null;
  return {
    code,
    currency,
    name,
    takesDeposits: isOn,
    paysWithdrawals: isOn,
    rate: isOn ? 0.92 : 1,
    minDeposit: 10,
    maxDeposit: 20_000,
    minWithdrawal: 20,
    maxWithdrawal: 10_000,
    accountName: 'North Ltd',
    account:
      code === 'm_binance_tron'
        ? 'T9yD14Nj9j7xAB4dbGeiX9h8unkKHxuWwb'
        : '0x000000000000000000000000000000000000dEaD',
    unavailable: isOn ? null : 'It serves a country that prohibits real-money gaming.',
  };
});

export const RealMoney = consoleStory(area, {
  api: {
    'GET /admin/gateways': [
      { brandId: 'north', name: 'North', currency: 'EUR', moneyMode: 'real', gateways },
    ],
    'POST /admin/brands/:brandId/gateways/:code': gateways[3],
  },
});
