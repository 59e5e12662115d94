import type { PaymentReview, Payout, PayoutBatch, PayoutFileReview } from '@pavilion/contract/cashier';
import type { StoryObj } from '@storybook/react-vite';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { CHECKS, WITHDRAWAL } from '../../../test/payment-fixtures';
import { area } from '.';

export default { title: 'Back office/Payouts' };

const at = '2030-06-01T10:00:00Z';
const payoutThatIs = (payout: Partial<Payout>, id = WITHDRAWAL.id): PaymentReview => ({
  ...WITHDRAWAL,
  id,
  status: 'approved',
  decidedAt: '2030-06-01T09:40:00Z',
  decidedBy: 'ines',
  payout: {
    state: 'waiting',
    claim: null,
    earlierClaimers: [],
    fileId: null,
    paid: null,
    failed: null,
    ...payout,
  },
});
const WAITING = payoutThatIs({});
const TAKEN = payoutThatIs({ state: 'claimed', claim: { by: 'ines', at, isAbandoned: true } }, 15);
const FILED = payoutThatIs({ state: 'filed', fileId: 2, claim: { by: 'admin', at, isAbandoned: false } }, 16);
const SENT = payoutThatIs({ state: 'sent', paid: { by: 'ines', at, reference: 'HDFCN52030060112' } }, 17);

const FILE: PayoutFileReview = {
  id: 2,
  brandId: 'north',
  moneyMode: 'real',
  method: 'SEPA transfer',
  format: 'sepa',
  count: 2,
  total: 1400,
  currency: 'EUR',
  status: 'open',
  madeBy: 'admin',
  madeAt: at,
  isAbandoned: false,
  cancelled: null,
  payouts: [FILED, SENT],
};
const BATCH: PayoutBatch = {
  ...FILE,
  formats: ['csv', 'sepa'],
  ids: [14, 18],
  payer: { name: 'North Ltd', iban: 'IT60X0542811101000000123456' },
};
const api = {
  'GET /admin/payouts': pageOf([WAITING, TAKEN, FILED]),
  'GET /admin/payouts/count': { count: 3 },
  'GET /admin/payouts/batches': { batches: [BATCH], held: 1, hasMore: false },
  'GET /admin/withdrawals/:id': WAITING,
  'GET /admin/payout-files': pageOf([FILE]),
  'GET /admin/payout-files/:id': FILE,
};
const showing = (payment: PaymentReview): StoryObj =>
  consoleStory(area, {
    api: { ...api, 'GET /admin/payouts': pageOf([payment]), 'GET /admin/withdrawals/:id': payment },
  });

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);
export const Claimed = showing(
  payoutThatIs({ state: 'claimed', claim: { by: 'admin', at, isAbandoned: false } }),
);
export const AbandonedByAColleague = showing(TAKEN);
export const Sent = showing(SENT);
export const HeldByAnAlert = showing({
  ...WAITING,
  hold: 'The player has an open alert: #7 (Money passed). Compliance or an admin must first review it under Alerts.',
  checks: {
    ...CHECKS,
    payeeName: 'Luc Martin',
    namesDiffer: true,
    alerts: [
      { id: 7, title: 'Money passed', evidence: 'luc lost 4,000 to meera at 1.01.', holdsPayouts: true },
    ],
  },
});
export const Files = consoleStory(area, { path: '/payouts/files', api });
export const MakingAFile: StoryObj = {
  ...Full,
  play: async ({ canvas, userEvent }) =>
    userEvent.click(await canvas.findByRole('button', { name: 'Make a file' })),
};
