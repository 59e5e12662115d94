import { jest } from '@jest/globals';
import { failure, renderView } from '@pavilion/testing-web';
import { fireEvent, screen } from '@testing-library/react';
import { AffiliatePage, ReferralPage } from '../src/pages';
import { applicant, formerAffiliate, scenario, stats } from './states';

const noCode = { 'GET /ref/stats': { ...stats, referralCode: null } };

test('a new code makes a link with a tidy source, which goes to the share sheet', async () => {
  const share = jest.fn().mockResolvedValue(undefined);
  Object.assign(navigator, { share });
  const { user } = await renderView(<ReferralPage />, scenario(noCode));
  await user.click(await screen.findByRole('button', { name: 'Generate my code' }));
  fireEvent.change(await screen.findByLabelText('Source (optional)'), { target: { value: ' Club Chat! ' } });
  await user.click(screen.getByRole('button', { name: 'Share' }));
  expect(share.mock.calls[0][0].url).toBe(`${location.origin}/?ref=K7MQ4TXB&source=club-chat`);
});

test('a demo user is invited to register', async () => {
  await renderView(<ReferralPage />, scenario(noCode, { signedIn: { isDemo: true } }));
  expect(await screen.findByRole('button', { name: 'Create an account' })).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Generate my code' })).toBeNull();
});

test('a refused application says why, and keeps what was typed', async () => {
  const { user } = await renderView(
    <AffiliatePage />,
    scenario({ 'POST /affiliate/apply': failure('AFFILIATE_CLOSED') }),
  );
  fireEvent.change(await screen.findByLabelText(/Site or channel/), { target: { value: 'example.com' } });
  fireEvent.change(screen.getByLabelText(/Your audience/), { target: { value: 'Club cricketers' } });
  await user.click(screen.getByRole('button', { name: 'Send application' }));
  expect(await screen.findByText(/not taking applications/)).toBeVisible();
  expect(screen.getByLabelText(/Your audience/)).toHaveValue('Club cricketers');
});

test('an application whose reply was lost is shown as received', async () => {
  const { user, api } = await renderView(<AffiliatePage />, scenario());
  fireEvent.change(await screen.findByLabelText(/Site or channel/), { target: { value: 'कि'.repeat(200) } });
  fireEvent.change(screen.getByLabelText(/Your audience/), { target: { value: 'Club cricketers' } });
  api.on({
    'POST /affiliate/apply': () => Promise.reject(new Error('lost')),
    'GET /affiliate/account': applicant,
  });
  await user.click(screen.getByRole('button', { name: 'Send application' }));
  expect(await screen.findByText('We are reading your application')).toBeVisible();
});

test.each([formerAffiliate.application, applicant.application])(
  'a former affiliate whose latest application is $status sees what is owed',
  async (application) => {
    await renderView(
      <AffiliatePage />,
      scenario({ 'GET /affiliate/account': { ...formerAffiliate, application } }),
    );
    expect((await screen.findByText('Still owed to you')).parentElement).toHaveTextContent('950.00');
    expect(screen.getByRole('heading', { name: 'June 2030' })).toBeVisible();
    expect(await screen.findByText('May 2030')).toBeVisible();
  },
);
