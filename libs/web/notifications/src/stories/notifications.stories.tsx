import type { Toast } from '@pavilion/contract';
import { failure, never, type Scenario } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen } from 'storybook/test';
import { notificationsFeature } from '..';
import { Bell } from '../bell';
import { LOST, mockInbox, VOIDED, WON } from '../../test/mock-inbox';

export default {
  title: 'Notifications/Centre',
  component: Bell,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof Bell>;

const ARRIVAL_MS = 6000;

const story = (scenario: Scenario): StoryObj => ({
  parameters: { pavilion: { features: [notificationsFeature], signedIn: true, ...scenario } },
});

const opened = (scenario: Scenario): StoryObj => ({
  ...story(scenario),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await screen.findByRole('dialog', {}, { timeout: 10_000 });
  },
});

/** Each showing starts from the same inbox. */
const holding = (toasts: Toast[], readUpToId = 0): Scenario => ({
  setUp: ({ api }) => api.on(mockInbox(toasts, readUpToId).api),
});

export const Unread = story(holding([VOIDED, LOST, WON]));
export const Open = opened(holding([LOST, VOIDED, LOST, WON], 2));
export const ManyPages = opened(
  holding(
    Array.from({ length: 45 }, (_, index) => (index % 3 ? LOST : WON)),
    44,
  ),
);
export const Empty = opened(holding([]));
export const Loading = opened({ api: { 'GET /notifications': never } });
export const Failed = opened({ api: { 'GET /notifications': () => failure('INTERNAL') } });

/** One arrives every six seconds. */
export const Arriving = story({
  wholeSite: true,
  route: '/home',
  setUp({ api, socket }) {
    const inbox = mockInbox([]);
    api.on(inbox.api);
    const timer = setInterval(() => inbox.deliver(socket, WON), ARRIVAL_MS);
    return () => clearInterval(timer);
  },
});
