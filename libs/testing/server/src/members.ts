import type { Client } from './client';
import { smallPdf } from './pictures';
import type { Player, TestServer } from './test-server';

export const MEMBER_PASSWORD = 'Corr3ct!horse';

export interface MemberOptions {
  brandId?: string;
  /** Whole units, 10,000 unless given. */
  funds?: number;
  /** Fields of the registration, such as `agent_code`. */
  form?: object;
  /** On a strict brand they decline to set limits, so that they can deposit. This leaves the prompt unanswered. */
  isUnprompted?: boolean;
}

export type Member = Player & { username: string; password: string };

let members = 0;
let documents = 0;

/** A funded player who registered as anyone would, with the texted code where the brand asks for one. */
export async function registeredPlayer(
  server: TestServer,
  { brandId, funds = 10_000, form, isUnprompted }: MemberOptions = {},
) {
  members += 1;
  const visitor = server.visitor(brandId);
  const account = {
    name: 'Asha Rao',
    username: `member ${members}`,
    email: `member${members}@example.com`,
    password: MEMBER_PASSWORD,
    typeId: 3,
    mobile: String(9_700_000_000 + members),
    country_code: '91',
    ...form,
  };
  const { mobile, country_code, username, password } = account;
  const cookie = (await visitor.post('/sendOtpToMobile', { mobile, country_code })).headers[
    'set-cookie'
  ]?.[0];
  const browser = cookie && { cookie: cookie.split(';')[0] };
  if (browser) {
    const otp = server.sms.findLast(({ to }) => to.endsWith(mobile))?.body.slice(0, 6);
    await visitor.post('/mobileVerification', { mobile, country_code, otp }, browser);
  }
  const { data, body } = await visitor.post('/register', account, browser);
  if (!data) throw new Error(`Could not register: ${JSON.stringify(body)}`);
  if (funds > 0) await server.credit(data.user.id, funds);
  const isStrict = brandId && server.services.brands.directory.get(brandId)?.protectionProfile === 'strict';
  if (isStrict && !isUnprompted) await visitor.as(data.token).ok('post', '/limits/decline');
  return Object.assign(visitor.as(data.token), { id: data.user.id, username, password }) as Member;
}

export const sendKyc = (player: Client, differences: Parameters<Client['postForm']>[1] = {}) =>
  player.postForm('/kyc', {
    fullName: 'Asha Rao',
    dateOfBirth: '1990-04-12',
    documentNumber: `X${1_234_566 + (documents += 1)}`,
    address: '1 Example Street, Pune',
    identityFront: smallPdf(),
    identityBack: smallPdf(),
    addressProof: smallPdf(),
    ...differences,
  });

/** Sends documents and has staff approve them, which leaves the player one notification. */
export async function verify(server: TestServer, player: Client) {
  const { data, body } = await sendKyc(player);
  if (!data) throw new Error(`Could not send documents: ${JSON.stringify(body)}`);
  await (await server.staff()).ok('post', `/admin/kyc/${data.request.id}/approve`);
}

/** Registered, verified and funded. */
export async function verifiedPlayer(server: TestServer, options?: MemberOptions) {
  const player = await registeredPlayer(server, options);
  await verify(server, player);
  return player;
}
