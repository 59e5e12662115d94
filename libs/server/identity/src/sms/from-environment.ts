import { UsageError } from '@pavilion/runtime';
import { type Sms, terminalSms } from './sms';
import { twilioSms } from './twilio';

const SETTINGS = ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM'];

/** Twilio when its settings are there, and otherwise the terminal. Half of them is a mistake, not a choice. */
export function smsFromEnvironment(env: Record<string, string | undefined>): Sms {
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
