import type { Thread, ThreadMessage } from '@pavilion/contract/support';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { area } from './index';

export default { title: 'Back office/Messages' };

const sentAt = '2030-06-01T09:12:00Z';
const question = 'My lay bet on the second innings shows as lapsed.\n\nThe market was open when I placed it.';
const asked: ThreadMessage = { id: 1, author: null, text: question, sentAt, isRead: true, mail: null };
const answer: ThreadMessage = { ...asked, id: 2, author: 'sam', text: 'A wicket fell during the bet delay.' };

const fromPlayer: Thread = {
  id: 1,
  brandId: 'north',
  playerId: 41,
  name: 'Meera Nair',
  email: null,
  topic: 'bet',
  status: 'open',
  message: question,
  language: 'en',
  sentAt,
  lastMessageAt: sentAt,
  hasFailedMail: false,
  closed: null,
  canMail: true,
  subject: {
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
      at: sentAt,
    },
  },
  messages: [asked, answer, { ...asked, id: 3, text: 'Was anything taken from my balance?' }],
};
const fromVisitor: Thread = {
  ...fromPlayer,
  id: 2,
  brandId: 'south',
  playerId: null,
  name: 'Luc Moreau',
  email: 'luc@example.com',
  subject: null,
  hasFailedMail: true,
  messages: [
    asked,
    { ...answer, isRead: false, mail: { state: 'failed', failure: '550 No such mailbox', nextTryAt: null } },
  ],
};

const apiOf = (...threads: Thread[]): Record<string, object> => ({
  'GET /admin/contact-messages': pageOf(threads),
  'GET /admin/contact-messages/count': { count: threads.length },
  ...Object.fromEntries(threads.map((thread) => [`GET /admin/contact-messages/${thread.id}`, thread])),
});
const api = apiOf(fromPlayer, fromVisitor);

export const Full = consoleStory(area, { api });
export const EmailFailed = consoleStory(area, { api: apiOf(fromVisitor) });
export const NoMailServer = consoleStory(area, {
  api: apiOf({ ...fromVisitor, canMail: false, hasFailedMail: false, messages: [asked] }),
});
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);
