import { bet, picture, registeredPlayer, sendKyc, settle, type TestServer } from '@pavilion/testing-server';
import { deposit } from '@pavilion/testing-server/cashier';
import { applicationOf, DEAL, friendOf } from '@pavilion/testing-server/referrals';
import { fedMatch, place } from '@pavilion/testing-server/sportsbook';

export const ZOE = {
  name: 'Zoë Quillfeather',
  username: 'zquill88',
  email: 'zoe.q@quillmail.example',
  mobile: '9876501234',
};
export const ZOE_KYC = {
  fullName: 'Zoë Marguerite Quillfeather',
  dateOfBirth: '1988-02-17',
  documentNumber: 'QZ7731905',
  address: '14 Vexillum Crescent, Pune',
};
const ACCOUNT = '5566778899001';
export const ZOE_UTR = '918273645500';
export const ZOE_PAYOUT = 'NEFT-77120045';
const ADDRESS = '203.0.113.77';

/** No table may hold any of these once she is erased. */
export const TRACES = new RegExp(
  [
    'quill',
    'zo[eë]\\b',
    'marguerite',
    'vexill',
    '98765 ?01234',
    'QZ773',
    '1988-02-17',
    ACCOUNT,
    '•••• 9001',
    ZOE_UTR,
    ZOE_PAYOUT,
    ADDRESS,
  ].join('|'),
  'i',
);

const MENTION = 'Shares a flat with ZOE QUILLFEATHER (zquill88, 098765 01234)';

async function took(answer: Promise<{ data: any; body: unknown }>) {
  const { data, body } = await answer;
  if (data === undefined) throw new Error(JSON.stringify(body));
  return data;
}

/** Leaves her name wherever a player or a member of staff could type it, in her records and in a friend's. */
export async function fullHistory(server: TestServer) {
  const staff = await server.staff();
  let keys = 0;
  const once = () => ({ 'idempotency-key': `history ${(keys += 1)}` });
  const admin = (path: string, body?: object) => took(staff.post(`/admin/${path}`, body, once()));

  const zoe = await registeredPlayer(server, { funds: 0, form: { ...ZOE, email: 'old@quillmail.example' } });
  const about = (path: string, body: object) =>
    admin(`players/${zoe.id}/${path}`, { reason: 'Zoë asked', ...body });
  await took(
    server
      .visitor()
      .post('/login', { username: zoe.username, password: zoe.password }, { 'x-forwarded-for': ADDRESS }),
  );
  await about('details', { name: ZOE.name, email: ZOE.email });
  await server.visitor().ok('post', '/forgot-password', { phone: ZOE.mobile, countryCode: '91' });

  const first = await took(sendKyc(zoe, ZOE_KYC));
  await admin(`kyc/${first.request.id}/decline`, { reason: 'other', note: 'Zoë, the photo is blurred' });
  const { request } = await took(sendKyc(zoe, { ...ZOE_KYC, address: '41 Vexillum Crescent, Pune' }));
  await admin(`kyc/${request.id}/approve`);
  await admin(`kyc/${request.id}/correct`, {
    identity: { address: ZOE_KYC.address },
    reason: 'As on her bill',
  });

  const paid = await took(deposit(zoe, { amount: 5000, utr: ZOE_UTR, accountName: ZOE.name }, once()));
  await admin(`deposits/${paid.id}/approve`);
  const refused = await took(deposit(zoe, { image: await picture() }));
  await admin(`deposits/${refused.id}/decline`, { reason: 'Not from Zoë' });
  await took(deposit(zoe));
  await about('adjustments', { amount: 25 });
  await about('bonuses', { product: 'casino', amount: 20, rollover: 50, days: 7 });

  const { referralCode: code } = await zoe.ok('post', '/ref/generate');
  await server.visitor().ok('post', '/page/visit', { agent_code: code, source: 'quillblog' });
  await took(zoe.post('/affiliate/apply', { channel: 'quillfeather.example', plan: 'Zoë’s newsletter.' }));
  await admin(`affiliates/${(await applicationOf(zoe)).id}/approve`, DEAL);
  const friend = await friendOf(server, { code }, 'quillblog');

  const [settled, open, passed] = (await server.createMatch(['North', 'South'], 3)).markets;
  for (const market of [settled!, open!]) {
    await bet(friend, market, 0, 'lay', 2, 60);
    await bet(zoe, market, 0, 'back', 2, 100);
  }
  await settle(staff, settled!, 1);
  await took(place(zoe, 10, [(await fedMatch(server)).leg(0)]));
  await zoe.ok('post', '/casino/seeds/rotate', { clientSeed: 'zquill88' });
  await took(
    zoe.post('/casino/play', { gameId: 'dice', stake: 10, choice: { side: 'under', target: 5000 } }, once()),
  );
  await took(zoe.post('/casino/play', { gameId: 'mines', stake: 10, choice: { mines: 3 } }, once()));

  await zoe.ok('post', '/bank', {
    accountName: ZOE_KYC.fullName,
    accountNumber: ACCOUNT,
    ifscCode: 'HDFC0001234',
    bankName: 'Example Bank',
  });
  const withdrawal = await took(zoe.post('/withdrawRequest/create', { amount: 200 }, once()));
  await admin(`withdrawals/${withdrawal.id}/approve`);
  await admin(`withdrawals/${withdrawal.id}/paid`, { reference: ZOE_PAYOUT });
  const unpaid = await took(zoe.post('/withdrawRequest/create', { amount: 150 }, once()));
  await admin(`withdrawals/${unpaid.id}/approve`);
  await took(zoe.post('/withdrawRequest/create', { amount: 300 }, once()));
  await about('adjustments', { amount: 50_000 });

  const thread = await zoe.ok('post', '/contact/player', {
    topic: 'other',
    message: 'Zoë here: where is it?',
  });
  await admin(`contact-messages/${thread.id}/reply`, { reply: 'On its way, Zoë', afterId: 2 ** 30 });
  await server.visitor().ok('post', '/contact', {
    name: ZOE.name,
    email: ZOE.email,
    topic: 'other',
    message: 'I cannot sign in',
  });
  await friend.ok('post', '/contact/player', { topic: 'other', message: MENTION });
  await admin(`players/${friend.id}/adjustments`, { amount: 50_000, reason: MENTION });

  await took(
    deposit(zoe, { amount: 100_000 }).then(({ data }) => staff.post(`/admin/deposits/${data.id}/approve`)),
  );
  await bet(friend, passed!, 1, 'lay', 1.01, 4000);
  await bet(zoe, passed!, 1, 'back', 1.01, 4000);
  await settle(staff, passed!, 0);
  await server.services.risk.alerts.catchUp();
  for (const { id, revision, playerIds } of (await staff.ok('get', '/admin/alerts')).items) {
    const note = playerIds.length > 1 ? MENTION : 'Zoë sold her car';
    await admin(`alerts/${id}/review`, { outcome: 'cleared', reason: note, revision });
  }

  await about('notes', { text: 'Zoë rang from 98765 01234', reason: undefined });
  await about('tag', { tag: 'Quillfeather family' });
  await about('limits', { kind: 'deposit', period: 'week', amount: 9000 });
  await about('restrictions', { percent: 50, max: null, bannedProducts: [] });
  await admin(`players/${friend.id}/notes`, { text: `Rang today.\n${MENTION}` });
  await admin(`players/${friend.id}/adjustments`, { amount: 5, reason: MENTION });
  await admin(`players/${friend.id}/limits`, { kind: 'loss', period: 'day', amount: 900, reason: MENTION });
  await staff.get(`/admin/players/export?search=${ZOE.email}`);
  await about('exclude', { months: 6 });
  return { zoe, friend, open: open!, fileId: request.files.identityFront.id as number };
}
