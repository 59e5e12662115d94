import { TOTP } from 'otpauth';
import type { Client } from './client';

interface Server {
  visitor(): Client;
  clock: { now(): number };
}

const secrets = new WeakMap<Server, Map<string, string>>();

export const authenticatorCode = (secret: string, timestamp: number) =>
  new TOTP({ secret }).generate({ timestamp });

/** Returns a staff token. Where real money requires an authenticator, it sets one up and remembers it. */
export async function signInStaff(server: Server, username: string, password: string): Promise<string> {
  const known = secrets.get(server) ?? new Map<string, string>();
  secrets.set(server, known);
  const codeAt = (time: number) =>
    known.has(username) ? authenticatorCode(known.get(username)!, time) : undefined;

  const { token } = await server
    .visitor()
    .ok('post', '/admin/login', { username, password, code: codeAt(server.clock.now()) });
  const staff = server.visitor().as(token);
  const { isTwoFactorRequired, hasTwoFactor } = await staff.ok('get', '/admin/me');
  if (isTwoFactorRequired && !hasTwoFactor) {
    known.set(username, (await staff.ok('post', '/admin/me/two-factor/start', { password })).secret);
    // The step before, which leaves this one's code for another sign-in.
    await staff.ok('post', '/admin/me/two-factor/confirm', { code: codeAt(server.clock.now() - 30_000) });
  }
  return token;
}
