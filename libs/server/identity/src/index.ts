export { playerDirectory } from './directory';
export { createIdentity, type Identity } from './identity';
export { identityMigrations } from './migrations';
export { SMS_SETTINGS, smsFromEnvironment } from './sms/from-environment';
export { type Sms, type SmsMessage, SmsRecipientError, terminalSms } from './sms/sms';
export { type TwilioSettings, twilioSms } from './sms/twilio';
