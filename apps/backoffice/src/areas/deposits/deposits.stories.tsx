import { samplePicture } from '@pavilion/ui-kit';
import { consoleStory, pageOf } from '../../../test/console-story';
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

export const Deposits = consoleStory(area, { api });
export const Withdrawals = consoleStory(area, { path: '/withdrawals', api });
export const OfAPlayer = consoleStory(area, { path: '/players/41?tab=payments', api });
