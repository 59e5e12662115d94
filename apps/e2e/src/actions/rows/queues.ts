import type { Client } from '@pavilion/testing-server';
import { cashOf, DEAL } from '@pavilion/testing-server/referrals';
import { openConsole } from '../../backoffice/open-console';
import { colleagueOn, timesLogged, waiting, type Waiting } from '../../backoffice/requests';
import { expect } from '../../support/fixtures';
import type { Action } from '../row';

interface Decision {
  name: string;
  route: Action['route'];
  queue: keyof typeof waiting;
  /** The call that brings the request to where this decision starts. */
  after?: [route: Action['route'], body?: object];
  press: string;
  /** The label of the field for a reason, which is in a dialog unless it is `inline`. */
  reason?: string;
  inline?: true;
  choice?: [label: string, value: string];
  says: string;
  /** The player's cash afterwards. */
  cash?: number;
  /** What someone else does first, and what the screen then says. */
  meanwhile: [change: (request: Waiting, colleague: Client) => Promise<unknown>, told: string];
}

const pathOf = (route: string, id: number) => route.replace(':id', String(id));
const REASON = { reason: 'Not this time' };

const byColleague = (route: Action['route'], told: string, body?: object): Decision['meanwhile'] => [
  ({ id }, colleague) => colleague.ok('post', pathOf(route, id), body),
  `${told} by nina`,
];
const cancelledAt = (path: string): Decision['meanwhile'] => [
  ({ id, player }) => player.ok('post', path, { id }),
  'Cancelled by the player',
];

const rowOf = ({
  name,
  route,
  queue,
  after,
  press,
  reason,
  inline,
  choice,
  says,
  cash,
  meanwhile,
}: Decision): Action => ({
  name: `staff ${name}`,
  route,
  async arrange({ page, server }) {
    const request = await waiting[queue](server);
    if (after) await (await server.staff()).ok('post', pathOf(after[0], request.id), after[1]);
    await openConsole(page, server, `/${queue}?id=${request.id}`);
    let button = page.getByRole('button', { name: press, exact: true });
    if (reason && !inline) {
      await button.click();
      button = page.getByRole('alertdialog').getByRole('button', { name: press });
    }
    if (choice) await page.getByRole('combobox', { name: choice[0] }).selectOption(choice[1]);
    if (reason) await page.getByLabel(reason).fill(REASON.reason);

    async function expectEnded(text: string) {
      await expect(page.getByRole('status').getByText(text, { exact: true })).toBeVisible();
      await expect(page.locator(`a[href$="/players/${request.player.id}"]`).first()).toBeVisible();
      await expect(button).toHaveCount(0);
    }
    return {
      button,
      timesDone: () => timesLogged(server, pathOf(route, request.id)),
      async expectDone() {
        await expectEnded(`${says} by you`);
        if (cash) expect(await cashOf(request.player)).toBe(cash);
      },
      change: async () => meanwhile[0](request, await colleagueOn(server)),
      expectChangeTold: () => expectEnded(meanwhile[1]),
    };
  },
});

const approve = { press: 'Approve', says: 'Approved' };
const decline = { press: 'Decline', reason: 'Reason', says: 'Declined' };

const DECISIONS: Decision[] = [
  {
    ...approve,
    name: 'approve a deposit',
    queue: 'deposits',
    route: '/admin/deposits/:id/approve',
    cash: 1500,
    meanwhile: cancelledAt('/deposit/cancel'),
  },
  {
    ...decline,
    name: 'decline a deposit',
    queue: 'deposits',
    route: '/admin/deposits/:id/decline',
    cash: 1000,
    meanwhile: byColleague('/admin/deposits/:id/approve', 'Approved'),
  },
  {
    ...approve,
    name: 'approve a withdrawal',
    queue: 'withdrawals',
    route: '/admin/withdrawals/:id/approve',
    cash: 500,
    meanwhile: cancelledAt('/withdrawRequest/cancel'),
  },
  {
    ...decline,
    name: 'decline a withdrawal',
    queue: 'withdrawals',
    route: '/admin/withdrawals/:id/decline',
    cash: 1000,
    meanwhile: byColleague('/admin/withdrawals/:id/approve', 'Approved'),
  },
  {
    ...approve,
    name: 'approve an identity',
    queue: 'kyc',
    route: '/admin/kyc/:id/approve',
    meanwhile: byColleague('/admin/kyc/:id/decline', 'Declined', { reason: 'address_unreadable' }),
  },
  {
    ...decline,
    name: 'decline an identity',
    queue: 'kyc',
    route: '/admin/kyc/:id/decline',
    reason: 'Note to the player',
    meanwhile: byColleague('/admin/kyc/:id/approve', 'Approved'),
  },
  {
    name: 'revoke an identity',
    queue: 'kyc',
    route: '/admin/kyc/:id/revoke',
    after: ['/admin/kyc/:id/approve'],
    press: 'Ask for new documents',
    reason: 'Reason',
    says: 'Revoked',
    meanwhile: byColleague('/admin/kyc/:id/revoke', 'Revoked', REASON),
  },
  {
    ...approve,
    name: 'approve an affiliate',
    queue: 'affiliates',
    route: '/admin/affiliates/:id/approve',
    meanwhile: byColleague('/admin/affiliates/:id/approve', 'Approved', DEAL),
  },
  {
    ...decline,
    name: 'decline an affiliate',
    queue: 'affiliates',
    route: '/admin/affiliates/:id/decline',
    meanwhile: byColleague('/admin/affiliates/:id/approve', 'Approved', DEAL),
  },
  {
    name: "end an affiliate's agreement",
    queue: 'affiliates',
    route: '/admin/affiliates/:id/end',
    after: ['/admin/affiliates/:id/approve', DEAL],
    press: 'End agreement',
    reason: 'Reason',
    says: 'Ended',
    meanwhile: byColleague('/admin/affiliates/:id/end', 'Ended', REASON),
  },
  {
    name: 'pay an affiliate statement',
    queue: 'affiliate-statements',
    route: '/admin/affiliate-statements/:id/approve',
    press: 'Approve and pay',
    says: 'Paid',
    cash: 1500,
    meanwhile: byColleague('/admin/affiliate-statements/:id/decline', 'Declined', REASON),
  },
  {
    ...decline,
    name: 'decline an affiliate statement',
    queue: 'affiliate-statements',
    route: '/admin/affiliate-statements/:id/decline',
    cash: 1000,
    meanwhile: byColleague('/admin/affiliate-statements/:id/approve', 'Paid'),
  },
  {
    name: 'review an alert',
    queue: 'alerts',
    route: '/admin/alerts/:id/review',
    press: 'Close alert',
    choice: ['Verdict', 'cleared'],
    reason: 'What you found and did',
    inline: true,
    says: 'Cleared',
    meanwhile: byColleague('/admin/alerts/:id/review', 'Confirmed', { ...REASON, outcome: 'confirmed' }),
  },
  {
    name: 'close a message',
    queue: 'messages',
    route: '/admin/contact-messages/:id/close',
    press: 'Close message',
    reason: 'Note',
    inline: true,
    says: 'Closed',
    meanwhile: byColleague('/admin/contact-messages/:id/close', 'Closed', REASON),
  },
];

export const actions = DECISIONS.map(rowOf);
