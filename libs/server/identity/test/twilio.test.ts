import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { smsFromEnvironment, SmsRecipientError, terminalSms, twilioSms, type TwilioSettings } from '../src';

const ACCOUNT = `AC${'0'.repeat(32)}`;
const MESSAGE = { to: '+33639980142', body: '123456 & é + more', lifeSeconds: 600 };

type Answer = [status: number, body: object | string] | 'silence' | 'hang up';
const QUEUED: Answer = [201, { sid: `SM${'0'.repeat(32)}`, status: 'queued', error_code: null }];
const refusal = (status: number, code: number): Answer => [
  status,
  { code, status, message: `Refused for ${MESSAGE.to}` },
];

let answers: Answer[];
let received: { request: IncomingMessage; form: Record<string, string> }[];

const loopback = createServer(async (request, response) => {
  received.push({ request, form: Object.fromEntries(new URLSearchParams(await text(request))) });
  const answer = answers.shift()!;
  if (answer === 'hang up') response.destroy();
  else if (answer !== 'silence')
    response.writeHead(answer[0]).end(typeof answer[1] === 'string' ? answer[1] : JSON.stringify(answer[1]));
});

beforeAll(() => once(loopback.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void loopback.close().closeAllConnections());

function send(script: Answer[], settings: Partial<TwilioSettings> = {}) {
  [answers, received] = [script, []];
  const baseUrl = `http://127.0.0.1:${(loopback.address() as AddressInfo).port}`;
  return twilioSms({
    accountSid: ACCOUNT,
    authToken: 'token',
    from: '+15005550006',
    baseUrl,
    retryDelayMs: 1,
    ...settings,
  }).send(MESSAGE);
}

it('posts a form with Basic auth and a short validity', async () => {
  await send([QUEUED]);
  expect(received).toHaveLength(1);
  const { request, form } = received[0]!;
  expect([request.method, request.url]).toEqual(['POST', `/2010-04-01/Accounts/${ACCOUNT}/Messages.json`]);
  expect(request.headers.authorization).toBe(`Basic ${btoa(`${ACCOUNT}:token`)}`);
  expect(request.headers['content-type']).toMatch(/^application\/x-www-form-urlencoded/);
  expect(form).toEqual({ To: MESSAGE.to, From: '+15005550006', Body: MESSAGE.body, ValidityPeriod: '600' });
});

it('sends through a messaging service', async () => {
  const from = `MG${'a'.repeat(32)}`;
  await send([QUEUED], { from });
  expect(received[0]?.form).toMatchObject({ MessagingServiceSid: from });
  expect(received[0]?.form).not.toHaveProperty('From');
});

it.each([21211, 21610, 21612, 21614])('blames the recipient for %i, and does not retry', async (code) => {
  const error = await send([refusal(400, code), QUEUED]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SmsRecipientError);
  expect(error.message).toContain(`Twilio answered 400 with error ${code}`);
  expect(received).toHaveLength(1);
});

it.each([
  [400, 21408, 'Geo permissions'],
  [400, 21606, 'TWILIO_FROM'],
  [400, 21608, 'Upgrade the account'],
  [401, 20003, 'TWILIO_AUTH_TOKEN'],
])(
  'neither retries nor blames the recipient for %i with %i, and names the fix',
  async (status, code, fix) => {
    const error = await send([refusal(status, code), QUEUED]).catch((thrown) => thrown);
    expect(error.message).toMatch(new RegExp(`^Twilio answered ${status} with error ${code}\\. .*${fix}`));
    expect(error).not.toBeInstanceOf(SmsRecipientError);
    expect(received).toHaveLength(1);
  },
);

it.each<[string, Answer]>([
  ['a rate limit', refusal(429, 20429)],
  ['an outage page', [503, '<html>']],
  ['a dropped connection', 'hang up'],
])('tries three times through %s', async (_name, trouble) => {
  await send([trouble, trouble, QUEUED]);
  expect(received).toHaveLength(3);
  await expect(send([trouble, trouble, trouble, QUEUED])).rejects.toThrow(/^Twilio/);
  expect(received).toHaveLength(3);
});

it('gives up on a service that never answers', async () => {
  await expect(send(['silence', 'silence', 'silence'], { timeoutMs: 50 })).rejects.toThrow(
    'Twilio did not answer',
  );
});

it('prints to the terminal by default, and names a missing or wrong setting', async () => {
  const lines: string[] = [];
  await terminalSms({ write: (line) => lines.push(line) }).send(MESSAGE);
  expect(lines).toEqual([`SMS to ${MESSAGE.to}: ${MESSAGE.body}\n`]);

  const settings = { TWILIO_ACCOUNT_SID: ACCOUNT, TWILIO_AUTH_TOKEN: 'token', TWILIO_FROM: 'Sample' };
  expect(smsFromEnvironment({}).delivery).toBe('terminal');
  expect(smsFromEnvironment(settings).delivery).toBe('sms');
  expect(() => smsFromEnvironment({ ...settings, TWILIO_FROM: ' ' })).toThrow('also set TWILIO_FROM.');
  expect(() => smsFromEnvironment({ ...settings, TWILIO_ACCOUNT_SID: '../x' })).toThrow(
    'TWILIO_ACCOUNT_SID must be',
  );
});
