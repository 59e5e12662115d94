import type { OwnThread } from '@pavilion/contract/support';
import { failure, type Scenario } from '@pavilion/testing-web';
import type { StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { contentFeature } from '..';
import { ContactPage } from '../contact/contact-page';
import { LinkedThreadPage, ThreadPage } from '../threads/thread-pages';
import { ThreadsPage } from '../threads/threads-page';

export default { title: 'Content/Messages' };

const [asked, answered] = ['2030-06-01T09:12:00Z', '2030-06-01T09:40:00Z'];
const question = 'My lay bet shows as lapsed. The market was open when I placed it.';
const subject = {
  kind: 'exchange_bet',
  id: 5120,
  facts: {
    picks: [
      {
        event: 'Harbour Kings v Delta Strikers',
        market: { name: 'Match Odds', key: 'match_winner' },
        selection: 'Harbour Kings',
      },
    ],
    side: 'lay',
    odds: 2.5,
    amount: 40,
    status: 'lapsed',
    at: asked,
  },
} satisfies OwnThread['subject'];
const thread: OwnThread = {
  id: 7,
  topic: 'bet',
  status: 'answered',
  message: question,
  sentAt: asked,
  lastMessageAt: answered,
  hasUnread: false,
  subject,
  messages: [
    { id: 1, text: question, sentAt: asked, isFromStaff: false },
    {
      id: 2,
      text: 'A wicket fell during the bet delay, so the bet lapsed.\n\nNothing was taken from your balance.',
      sentAt: answered,
      isFromStaff: true,
    },
  ],
};
const items = [
  { ...thread, id: 9, topic: 'payment', status: 'open', message: 'When will my withdrawal arrive?' },
  { ...thread, hasUnread: true },
  { ...thread, id: 3, topic: 'account', status: 'closed', message: 'How do I change my number?' },
];

const story = (Page: ComponentType, scenario: Scenario): StoryObj => ({
  render: () => <Page />,
  parameters: { pavilion: { features: [contentFeature], signedIn: true, ...scenario } },
});
const own = (reply: object): StoryObj =>
  story(ThreadPage, {
    path: '/messages/:id',
    route: '/messages/7',
    api: { 'GET /contact/threads/7': reply },
  });

export const List = story(ThreadsPage, { api: { 'GET /contact/threads': { items, nextCursor: null } } });
export const Empty = story(ThreadsPage, { api: { 'GET /contact/threads': { items: [], nextCursor: null } } });
export const Failed = story(ThreadsPage, { api: { 'GET /contact/threads': () => failure('INTERNAL') } });
export const Asking = story(ContactPage, {
  route: '/contactus?about=exchange_bet&id=5120',
  api: { 'GET /contact/subject': subject },
});
export const Answered = own(thread);
export const Closed = own({ ...thread, status: 'closed' });
export const Missing = own(() => failure('NOT_FOUND'));
export const FromAnEmail = story(LinkedThreadPage, {
  signedIn: false,
  path: '/conversation/:id',
  route: '/conversation/7#key',
  api: { 'GET /contact/linked/7': { ...thread, subject: null } },
});
