import type { ContactMessage } from '@pavilion/contract/site';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { area } from './index';

export default { title: 'Back office/Messages' };

const message: ContactMessage = {
  id: 2,
  brandId: 'north',
  playerId: 41,
  name: 'Meera Nair',
  email: 'meera@example.com',
  topic: 'bet',
  message:
    'My lay bet on the second innings shows as lapsed.\n\nCould you tell me why? The market was open when I placed it.',
  language: 'en',
  sentAt: '2030-06-01T09:12:00Z',
  closed: null,
};
const messages = [
  message,
  { ...message, id: 1, brandId: 'south', playerId: null, name: 'Luc Moreau', topic: 'privacy' },
];

const api = {
  'GET /admin/contact-messages': pageOf(messages),
  'GET /admin/contact-messages/count': { count: 2 },
  ...Object.fromEntries(messages.map((message) => [`GET /admin/contact-messages/${message.id}`, message])),
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api);
export const Failed = failedStory(area);
