import { UsageError } from '@pavilion/runtime';
import { createTransport } from 'nodemailer';
import type { MailSettings } from './settings';

export interface Mail {
  readonly brand: { readonly id: string; readonly name: string };
  readonly to: string;
  readonly subject: string;
  readonly text: string;
  /** The same at each try, so that a mailbox can drop a second copy. */
  readonly id: string;
}

export interface Mailer {
  /** Where mail ends up. Staff are told when it is the terminal. */
  readonly delivery: 'smtp' | 'terminal';
  send(mail: Mail): Promise<void>;
}

const SMTP_SILENCE_MS = 20_000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A 5xx answer, after which the same mail would only be refused again. */
export const isRefusedForGood = (error: unknown): boolean =>
  ((error as { responseCode?: number }).responseCode ?? 0) >= 500;

/** It bypasses the log, so that mail shows at any log level. */
const terminalMailer: Mailer = {
  delivery: 'terminal',
  async send({ to, subject, text }) {
    const printable = `Mail to ${to} (not sent): ${subject}\n${text}`.replace(/(?!\n)\p{Cc}/gu, ' ');
    process.stderr.write(`${printable.trim().replaceAll('\n', '\n  ')}\n`);
  },
};

function smtpMailer(url: string, from: NonNullable<MailSettings['MAIL_FROM']>): Mailer {
  const transport = createTransport({
    url,
    // A password, or a link that opens a thread, must not cross a network in the clear.
    requireTLS: !LOOPBACK.test(new URL(url).hostname),
    connectionTimeout: SMTP_SILENCE_MS,
    greetingTimeout: SMTP_SILENCE_MS,
    socketTimeout: SMTP_SILENCE_MS,
    dnsTimeout: SMTP_SILENCE_MS,
  });
  return {
    delivery: 'smtp',
    async send({ brand, to, subject, text, id }) {
      const address = from.byBrand.get(brand.id) ?? from.usual;
      await transport.sendMail({
        from: { name: brand.name, address },
        to: { name: '', address: to },
        subject,
        text,
        messageId: `<${id}@${address.replace(/.*@/, '')}>`,
      });
    },
  };
}

/** SMTP when its settings are there, and otherwise the terminal. Half of them is a mistake, not a choice. */
export function mailerFrom({ SMTP_URL: url, MAIL_FROM: from }: MailSettings): Mailer {
  if (url && from) return smtpMailer(url, from);
  if (url || from) throw new UsageError('To send mail, set both SMTP_URL and MAIL_FROM.');
  return terminalMailer;
}
