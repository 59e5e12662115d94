import { UsageError } from '@pavilion/runtime';
import { z } from 'zod';
import { type Sms, terminalSms } from './sms';
import { twilioSms } from './twilio';

export const SMS_SETTINGS = {
  /** The account, which begins with `AC`. Without the three settings, codes are printed in the terminal. */
  TWILIO_ACCOUNT_SID: z.string().optional(),
  /** The account's token. */
  TWILIO_AUTH_TOKEN: z.string().optional(),
  /** The sender: a number, a name, or a messaging service that begins with `MG`. */
  TWILIO_FROM: z.string().optional(),
};

const SETTINGS = z.object(SMS_SETTINGS).keyof().options;

/** Twilio when its settings are there, and otherwise the terminal. Half of them is a mistake, not a choice. */
export function smsFromEnvironment(env: z.output<z.ZodObject<typeof SMS_SETTINGS>>): Sms {
  const values = SETTINGS.map((name) => env[name]?.trim());
  const missing = SETTINGS.filter((_name, index) => !values[index]);
  if (missing.length === SETTINGS.length) return terminalSms();

  const [accountSid, authToken, from] = values;
  if (!accountSid || !authToken || !from)
    throw new UsageError(`To send SMS through Twilio, also set ${missing.join(' and ')}.`);
  if (!/^AC[\da-f]{32}$/i.test(accountSid))
    throw new UsageError('TWILIO_ACCOUNT_SID must be AC and 32 hexadecimal digits.');
  return twilioSms({ accountSid, authToken, from });
}
