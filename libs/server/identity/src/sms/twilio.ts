import { setTimeout as pause } from 'node:timers/promises';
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
const MAX_ATTEMPTS = 3;

export interface TwilioSettings {
  accountSid: string;
  authToken: string;
  /** A number, a sender name, or the id of a messaging service. */
  from: string;
  baseUrl?: string;
  timeoutMs?: number;
  retryDelayMs?: number;
}

interface Failure {
  error: Error;
  isPassing: boolean;
}

async function failureOf(response: Response): Promise<Failure> {
  const body = (await response.json().catch(() => null)) as { code?: unknown } | null;
  const code = Number(body?.code);
  // Twilio's own message may quote the number, which does not belong in a log.
  const answer = `Twilio answered ${response.status}${code ? ` with error ${code}` : ''}`;
  const message = FIXES[code] ? `${answer}. ${FIXES[code]}` : answer;
  if (RECIPIENT_ERRORS.includes(code)) return { error: new SmsRecipientError(message), isPassing: false };
  return { error: new Error(message), isPassing: response.status === 429 || response.status >= 500 };
}

export function twilioSms(settings: TwilioSettings): Sms {
  const {
    accountSid,
    authToken,
    from,
    baseUrl = 'https://api.twilio.com',
    timeoutMs = 5000,
    retryDelayMs = 500,
  } = settings;
  const url = `${baseUrl}/2010-04-01/Accounts/${accountSid}/Messages.json`;
  const headers = { authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}` };
  const sender = /^MG[\da-f]{32}$/i.test(from) ? 'MessagingServiceSid' : 'From';

  async function attempt(body: URLSearchParams): Promise<Failure | null> {
    try {
      const signal = AbortSignal.timeout(timeoutMs);
      const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
      if (!response.ok) return await failureOf(response);
      await response.body?.cancel();
      return null;
    } catch (cause) {
      // The message may have gone out, but the same code twice is better than none.
      return { error: new Error('Twilio did not answer', { cause }), isPassing: true };
    }
  }

  return {
    delivery: 'sms',
    async send({ to, body, lifeSeconds }) {
      const form = new URLSearchParams({
        To: to,
        [sender]: from,
        Body: body,
        ValidityPeriod: String(lifeSeconds),
      });
      for (let attempts = 1; ; attempts += 1) {
        const failure = await attempt(form);
        if (!failure) return;
        if (!failure.isPassing || attempts === MAX_ATTEMPTS) throw failure.error;
        await pause(retryDelayMs * attempts);
      }
    },
  };
}
