export interface SmsMessage {
  /** In the international form: `+33612345678`. */
  to: string;
  body: string;
  /** After this long the message is worthless, and should be dropped if it is still queued. */
  lifeSeconds: number;
}

export interface Sms {
  /** Where messages end up. The panels tell the player when it is the terminal. */
  readonly delivery: 'sms' | 'terminal';
  send(message: SmsMessage): Promise<void>;
}

/** The number is at fault, so sending again will not help. */
export class SmsRecipientError extends Error {}

/** Needs no account. It bypasses the log, so that codes show at any log level. */
export const terminalSms = (output: { write(text: string): unknown } = process.stderr): Sms => ({
  delivery: 'terminal',
  send: async ({ to, body }) => void output.write(`SMS to ${to}: ${body}\n`),
});
