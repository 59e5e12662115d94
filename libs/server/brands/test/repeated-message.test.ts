import { startTestServer, type TestServer } from '@pavilion/testing-server';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

test('a contact message that is sent again counts once, until staff close it', async () => {
  const form = { name: 'Zoë', email: 'zoe@example.com', topic: 'bet' };
  const send = async (message = 'Once') =>
    (await server.visitor('alpha').ok('post', '/contact', { ...form, message })).id;
  const [id, again] = await Promise.all([send(), send()]);
  expect([again, await send()]).toEqual([id, id]);
  expect(await send('Twice')).not.toBe(id);

  await (await server.staff()).ok('post', `/admin/contact-messages/${id}/close`, { reason: 'Answered' });
  expect(await send()).not.toBe(id);
});
