import { callOut, type OutsideReply } from '@pavilion/outbound';
import { type Sms, SmsRecipientError } from './sms';

/** Invalid number, unsubscribed, unreachable from this sender, not a mobile. */
const RECIPIENT_ERRORS = [21211, 21610, 21612, 21614];

const CHECK_SENDER = 'Set TWILIO_FROM to a sender of this account that can send SMS.';
/** What the operator can do about an error. It goes in the log. */
const FIXES: Readonly<Record<number, string>> = {
  10001: 'The account is not active. Check its standing in the Twilio Console.',
  20003: 'Check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN, and that the account is active and funded.',
  21212: CHECK_SENDER,
  21408: "Allow the number's country in the Twilio Console, under Messaging, Settings, Geo permissions.",
  21606: CHECK_SENDER,
  21608: 'A trial account can text only numbers that it has verified. Upgrade the account.',
  21612: 'If others in that country fail too, TWILIO_FROM cannot reach it. Use a sender that can.',
};
const TRIES = 3;

export interface TwilioSettings {
  accountSid: string;
  authToken: string;
  /** A number, a sender name, or the id of a messaging service. */
  from: string;
  baseUrl?: string;
  timeoutMs?: number;
  retryDelayMs?: number;
}

function failureOf({ status, json }: OutsideReply): Error {
  const code = Number((json as { code?: unknown } | null | undefined)?.code);
  // Twilio's own message may quote the number, which does not belong in a log.
  const answer = `Twilio answered ${status}${code ? ` with error ${code}` : ''}`;
  const message = FIXES[code] ? `${answer}. ${FIXES[code]}` : answer;
  return RECIPIENT_ERRORS.includes(code) ? new SmsRecipientError(message) : new Error(message);
}

export function twilioSms(settings: TwilioSettings): Sms {
  const { accountSid, authToken, from } = settings;
  const { baseUrl = 'https://api.twilio.com', timeoutMs = 5000, retryDelayMs = 500 } = settings;
  const url = `${baseUrl}/2010-04-01/Accounts/${accountSid}/Messages.json`;
  const headers = { authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}` };
  const sender = /^MG[\da-f]{32}$/i.test(from) ? 'MessagingServiceSid' : 'From';
  // After silence the message may have gone out, but the same code twice is better than none.
  const repeat = { tries: TRIES, pauseMs: retryDelayMs };

  return {
    delivery: 'sms',
    async send({ to, body, lifeSeconds }) {
      const form = new URLSearchParams({
        To: to,
        [sender]: from,
        Body: body,
        ValidityPeriod: String(lifeSeconds),
      });
      const call = { method: 'POST', headers, body: form, timeoutMs, repeat } as const;
      const reply = await callOut(url, call).catch((cause: unknown) => {
        throw new Error('Twilio did not answer', { cause });
      });
      if (reply.status >= 300) throw failureOf(reply);
    },
  };
}
