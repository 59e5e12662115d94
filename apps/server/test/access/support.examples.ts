import { deposit } from '@pavilion/testing-server/cashier';
import type { Examples, World } from './world';

const form = { topic: 'other', message: 'Hello' };

const thread =
  (bodyAfter?: (afterId: number) => object) =>
  async ({ owner }: World) => {
    const { id } = await owner.ok('post', '/contact/player', form);
    const { messages } = await owner.ok('get', `/contact/threads/${id}`);
    return { params: { id }, body: bodyAfter?.(messages[0].id) };
  };

const payment = async ({ owner }: World) => ({ kind: 'deposit', id: (await deposit(owner)).data.id });

export const examples: Examples = {
  'POST /contact/player': async (world) => ({ body: { ...form, about: await payment(world) } }),
  'GET /contact/subject': async (world) => ({ query: await payment(world) }),
  'GET /contact/threads/:id': thread(),
  'POST /contact/threads/:id': thread((afterId) => ({ afterId, message: 'And another thing' })),
  'GET /admin/contact-messages/:id': thread(),
  'POST /admin/contact-messages/:id/reply': thread((afterId) => ({ afterId, reply: 'Hello to you' })),
  'POST /admin/contact-messages/:id/close': thread(() => ({})),
  'POST /admin/contact-messages/:id/mail-again': thread(),
};
