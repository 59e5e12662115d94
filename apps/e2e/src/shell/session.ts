import { type TestServer, verifiedPlayer } from '@pavilion/testing-server';

interface Session {
  token: string;
  user: { id: number; username: string };
}

const sessions = new Map<string, Promise<Session>>();

/** Verified and funded, so that pages show their forms and not their locks. */
async function enrol(server: TestServer, brandId: string): Promise<Session> {
  const { token, id, username } = await verifiedPlayer(server, {
    brandId,
    form: { name: 'Maximiliana Rizz' },
  });
  await server.visitor(brandId).as(token).post('/limits', { kind: 'deposit', period: 'week', amount: 5000 });
  return { token, user: { id, username } };
}

/** The token and user of one player per brand, since not every brand has a demo login. */
export function sessionOn(server: TestServer, brand: string) {
  const key = server.url(brand);
  if (!sessions.has(key)) sessions.set(key, enrol(server, brand));
  return sessions.get(key)!;
}
