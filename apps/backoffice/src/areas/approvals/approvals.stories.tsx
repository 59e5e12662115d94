import type { ApprovalReview } from '@pavilion/contract/staff';
import type { StoryObj } from '@storybook/react-vite';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { WITHDRAWAL } from '../../../test/payment-fixtures';
import { area } from '.';

export default { title: 'Back office/Approvals' };

const ADJUSTMENT: ApprovalReview = {
  id: 3,
  kind: 'adjustment',
  status: 'pending',
  brandId: 'north',
  player: { id: 41, username: 'meera' },
  withdrawalId: null,
  amount: 12_000,
  reason: 'Prize of the June draw',
  cause: 'It is above the threshold of 10,000.',
  askedBy: 'ines',
  askedAt: '2030-06-01T09:30:00Z',
  decidedBy: null,
  decidedAt: null,
  note: null,
  colleagues: ['admin'],
  alone: null,
};
const PAYOUT = {
  ...ADJUSTMENT,
  id: 4,
  kind: 'payout',
  withdrawalId: WITHDRAWAL.id,
  amount: 700,
  reason: null,
  cause: 'With 9,500 for this player in the last 24 hours, it is above the threshold of 10,000.',
};
const api = {
  'GET /admin/approvals': pageOf([ADJUSTMENT, PAYOUT]),
  'GET /admin/approvals/count': { count: 2 },
  'GET /admin/approvals/:id': ADJUSTMENT,
  'GET /admin/withdrawals/:id': WITHDRAWAL,
  'GET /admin/thresholds': [
    { brandId: 'north', threshold: 10_000, asked: { approvalId: 5, threshold: 25_000 }, approvers: 2 },
    { brandId: 'south', threshold: 2000, asked: null, approvers: 1 },
  ],
};
const showing = (approval: object): StoryObj =>
  consoleStory(area, {
    api: { ...api, 'GET /admin/approvals': pageOf([approval]), 'GET /admin/approvals/:id': approval },
  });

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);
export const OfAPayout = showing(PAYOUT);
export const WithNoColleague = showing({
  ...ADJUSTMENT,
  askedBy: 'admin',
  colleagues: [],
  alone: { from: '2030-06-02T09:30:00Z', isDue: false },
});
export const Thresholds: StoryObj = {
  ...Full,
  play: async ({ canvas, userEvent }) =>
    userEvent.click(await canvas.findByRole('button', { name: 'Thresholds' })),
};
