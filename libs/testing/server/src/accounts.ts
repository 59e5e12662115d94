import { type Answer, type Client, startTestServer, testBrand, type TestServer } from '.';

export const PASSWORD = 'Corr3ct!horse';
export const MINUTE = 60_000;

const { registration } = testBrand('plain');

/** `plain` asks for no code. `texted` does, in India only. `newer` has the newer form and the strict profile. */
const BRANDS = [
  testBrand('plain', { domains: ['plain.example'] }),
  testBrand('texted', { phoneCountries: 'india', registration: { ...registration, otpRequired: true } }),
  testBrand('newer', { protectionProfile: 'strict', registration: { ...registration, form: 'newer' } }),
];

/** The test stands in for a proxy, so that it can play callers at several addresses. */
export const startAccountsServer = () =>
  startTestServer({ brands: BRANDS, env: { TRUST_PROXY: '127.0.0.1' } });

export const from = (address: string) => ({ 'x-forwarded-for': address });

let forms = 0;

/** A valid registration with a username and a number of its own. */
export function newForm(differences: object = {}) {
  forms += 1;
  return {
    name: 'Asha Rao',
    username: `player ${forms}`,
    email: `player${forms}@example.com`,
    password: PASSWORD,
    typeId: 3,
    mobile: String(9_800_000_000 + forms),
    country_code: '91',
    ...differences,
  };
}

export async function registered(visitor: Client, differences?: object) {
  const form = newForm(differences);
  const { token, user } = await visitor.ok('post', '/register', form);
  return { ...form, id: user.id as number, client: visitor.as(token) };
}

export async function loggedIn(
  visitor: Client,
  { username, password }: { username: string; password: string },
) {
  return visitor.as((await visitor.ok('post', '/login', { username, password })).token);
}

/** The code just sent, and the cookie that the browser which asked for it now holds. */
export function challengeOf(server: TestServer, sent: Answer) {
  const otp = server.sms.at(-1)?.body.slice(0, 6) ?? '000000';
  return {
    otp,
    wrong: otp === '111111' ? '222222' : '111111',
    browser: { cookie: sent.headers['set-cookie'][0].split(';')[0] as string },
  };
}

export const statusesOf = (...clients: Client[]) =>
  Promise.all(clients.map(async (client) => (await client.get('/profile')).status));

export async function codesOf(times: number, call: (index: number) => Promise<Answer>) {
  const answers = await Promise.all(Array.from({ length: times }, (_, index) => call(index)));
  const counts: Record<string, number> = {};
  for (const { code = 'ok' } of answers) counts[code] = (counts[code] ?? 0) + 1;
  return counts;
}
