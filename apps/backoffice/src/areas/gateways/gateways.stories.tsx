import { GATEWAYS } from '@pavilion/contract';
import { type BrandGateways, GATEWAY_RULES } from '@pavilion/contract/cashier';
import type { StoryObj } from '@storybook/react-vite';
import { consoleStory, failedStory } from '../../../test/console-story';
import { area } from './index';
import { sepaMethod } from './starting-points';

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
    rate: isOn ? 0.92 : null,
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
    lapse: null,
  };
});

const north: BrandGateways = {
  brandId: 'north',
  name: 'North',
  currency: 'EUR',
  moneyMode: 'real',
  languages: ['it', 'en'],
  gateways,
  ownMethods: [],
};
const start = sepaMethod(north);
const ACCOUNT = ['North Ltd', 'IT60X0542811101000000123456', 'BPPIITRRXXX'];
const sepa = {
  ...start,
  code: 'own_5e9a0001',
  title: 'Bonifico SEPA',
  rate: 1,
  lapse: null,
  receiving: start.receiving.map((line, at) => ({ ...line, value: ACCOUNT[at] })),
};

const storyOf = (changes: object): StoryObj =>
  consoleStory(area, {
    api: {
      'GET /admin/gateways': [{ ...north, ...changes }],
      'POST /admin/brands/:brandId/gateways/:code': gateways[3],
      'POST /admin/brands/:brandId/methods': sepa,
      'POST /admin/brands/:brandId/methods/:code': sepa,
      'POST /admin/brands/:brandId/methods/:code/remove': { code: sepa.code },
    },
  });

export const Full = storyOf({ ownMethods: [sepa] });
export const Empty = storyOf({
  gateways: gateways.map((each) => ({ ...each, rate: null, takesDeposits: false, paysWithdrawals: false })),
});

export const Failed = failedStory(area);
