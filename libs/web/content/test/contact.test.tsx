import { failure, renderSite, type Scenario } from '@pavilion/testing-web';
import { screen, waitFor } from '@testing-library/react';
import { contentFeature, createContentFeature } from '../src';

const field = (label: string) => screen.getByRole('textbox', { name: new RegExp(`^${label}`) });

async function open(scenario: Scenario = {}) {
  const api = { 'POST /contact': { id: 7 }, 'POST /contact/player': { id: 8 } };
  const site = await renderSite({ features: [contentFeature], route: '/contactus', api, ...scenario });
  await screen.findByRole('heading', { level: 1, name: 'Contact Us' }, { timeout: 10_000 });
  async function send(values: Record<string, string>) {
    for (const [label, value] of Object.entries(values)) {
      await site.user.clear(field(label));
      await site.user.paste(value);
    }
    await site.user.click(screen.getByRole('button', { name: 'Send message' }));
  }
  return { ...site, send };
}

const filledIn = { 'Your name': 'Zoë', Email: 'zoe@example.com', Message: 'Line one\nLine two' };

afterEach(() => sessionStorage.clear());

it('sends a message and shows its reference', async () => {
  const { send, user, api } = await open();
  await user.selectOptions(screen.getByRole('combobox', { name: 'Topic' }), 'A bet or a result');
  await send(filledIn);

  const receipt = await screen.findByText('Your reference is 7. Our reply will go to zoe@example.com.');
  expect(receipt.closest('[role=status]')).toHaveFocus();
  expect(api.calls('POST /contact').map(({ body }) => body)).toEqual([
    { name: 'Zoë', email: 'zoe@example.com', topic: 'bet', message: 'Line one\nLine two', language: 'en' },
  ]);
});

it("sends a player's message from their account, with what they asked about, and opens its thread", async () => {
  const about = { kind: 'deposit', id: 41 };
  const facts = { amount: 500, status: 'pending', at: '2030-06-01T09:12:00Z' };
  const { send, api, address } = await open({
    signedIn: true,
    route: '/contactus?about=deposit&id=41',
    api: {
      'GET /contact/subject': { ...about, facts },
      'POST /contact/player': { id: 8 },
      'GET /contact/threads/8': () => failure('NOT_FOUND'),
    },
  });
  await screen.findByText('Deposit 41');
  await send({ Message: 'Hello' });
  await screen.findByText('We cannot find this conversation');
  expect(address()).toBe('/messages/8');
  expect(api.calls('POST /contact/player')[0]?.body).toEqual({
    topic: 'payment',
    message: 'Hello',
    language: 'en',
    about,
  });
});

it('names each fault, moves to the first and sends nothing', async () => {
  const { send, api } = await open();
  await send({ 'Your name': '   ', Email: 'a@example.com, b@example.com', Message: 'x'.repeat(5001) });

  await waitFor(() => expect(field('Your name')).toHaveFocus());
  expect(field('Your name')).toHaveAccessibleDescription('Enter your name');
  expect(field('Email')).toHaveAccessibleDescription('Enter one address, like name@example.com');
  expect(field('Message')).toHaveAccessibleDescription(/Use at most 5,000 characters/);
  expect(api.calls('POST /contact')).toEqual([]);
});

it('keeps the message when the server refuses it', async () => {
  const { send, api } = await open({
    api: { 'POST /contact': () => failure('RATE_LIMITED', { seconds: 90 }) },
  });
  await send(filledIn);
  await screen.findByText('Too many tries. Try again in 2 minutes.');
  expect(field('Message')).toHaveValue(filledIn.Message);

  api.on({ 'POST /contact': { id: 9 } });
  await send({});
  await screen.findByText(/Your reference is 9/);
});

it('keeps a draft while the sender reads another page, and forgets it once sent', async () => {
  const { send, user } = await open();
  await user.type(field('Message'), 'Half');
  await user.click(screen.getByRole('link', { name: 'privacy policy' }));
  await user.click(await screen.findByRole('link', { name: 'Get in touch' }));
  await screen.findByDisplayValue('Half');

  await send(filledIn);
  await user.click(await screen.findByRole('button', { name: 'Write another message' }));
  expect(field('Message')).toHaveValue('');
});

it("gives the brand's email address in place of the form against another provider", async () => {
  await open({
    isProviderMode: true,
    features: [createContentFeature({ contactEmail: 'care@example.com' })],
  });
  expect(screen.getByRole('link', { name: /care@example.com/ })).toHaveAttribute(
    'href',
    'mailto:care@example.com',
  );
  expect(screen.queryByRole('textbox')).toBeNull();
});
