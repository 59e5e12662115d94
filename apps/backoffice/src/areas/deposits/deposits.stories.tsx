import { samplePicture } from '@pavilion/ui-kit';
import type { StoryObj } from '@storybook/react-vite';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { DEPOSIT, WITHDRAWAL } from '../../../test/payment-fixtures';
import { area } from '.';

export default { title: 'Back office/Payments' };

const receipt = {
  fileName: 'receipt.png',
  title: 'Payment receipt',
  lines: ['1000 BDT', '9AB7C2D1EF'],
  mark: 'Sample',
};
const api = {
  'GET /admin/deposits': pageOf([
    DEPOSIT,
    { ...DEPOSIT, id: 15, username: 'luc', brandId: 'south', mode: 'm_paytm' },
  ]),
  'GET /admin/deposits/count': { count: 2 },
  'GET /admin/deposits/:id': DEPOSIT,
  'GET /admin/withdrawals': pageOf([WITHDRAWAL]),
  'GET /admin/withdrawals/count': { count: 1 },
  'GET /admin/withdrawals/:id': WITHDRAWAL,
  'GET /admin/uploads/payment/:id': async () => new Response(await samplePicture(receipt)),
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);
export const Withdrawals = consoleStory(area, { path: '/withdrawals', api });
const withdrawalThatIs = (changes: object, listed: object[]): StoryObj =>
  consoleStory(area, {
    path: `/withdrawals?id=${WITHDRAWAL.id}`,
    api: {
      ...api,
      'GET /admin/withdrawals': pageOf(listed),
      'GET /admin/withdrawals/:id': { ...WITHDRAWAL, ...changes },
    },
  });
export const Held = withdrawalThatIs({ hold: 'The player is told: Verify your identity first.' }, [
  WITHDRAWAL,
]);
export const CancelledWhileOpen = withdrawalThatIs(
  { status: 'cancelled', decidedAt: '2030-06-01T09:40:00Z' },
  [{ ...WITHDRAWAL, id: 15, username: 'luc' }],
);
export const OfAPlayer = consoleStory(area, { path: '/players/41?tab=payments', api });

const transfer = {
  ...DEPOSIT,
  mode: 'own_5e9a0001',
  utr: 'RF6812345678',
  imageId: null,
  details: {},
  own: {
    title: 'SEPA transfer',
    name: { en: 'SEPA transfer' },
    instructions: {},
    receiving: [{ label: { en: 'IBAN' }, format: 'iban', value: 'IT60X0542811101000000123456' }],
    fields: [],
  },
};
export const ByAnOwnMethod = consoleStory(area, {
  api: { ...api, 'GET /admin/deposits': pageOf([transfer]), 'GET /admin/deposits/:id': transfer },
});
