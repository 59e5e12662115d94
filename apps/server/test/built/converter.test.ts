import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN_PASSWORD, startBuiltServer } from '@pavilion/testing-server';

test('the built server reads a HEIC picture', async () => {
  const server = await startBuiltServer([], { env: { ADMIN_PASSWORD } });
  try {
    const { token } = await server
      .visitor()
      .ok('post', '/admin/login', { username: 'admin', password: ADMIN_PASSWORD });
    const picture = readFileSync(
      join(import.meta.dirname, '../../../../libs/server/kyc/test/files/sideways.heic'),
    );
    const { body } = await server
      .visitor()
      .as(token)
      .postForm('/admin/brands/aurora/pictures', { kind: 'logo', picture });
    expect(body).toMatchObject({ data: { url: expect.stringMatching(/\.webp$/) } });
  } finally {
    expect((await server.stop()).status).toBe(0);
  }
});
