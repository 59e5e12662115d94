import { isEmail } from '@pavilion/contract';
import { z } from 'zod';

export const MAIL_SETTINGS = {
  /** The mail server for replies to visitors: `smtp://USER:PASSWORD@HOST:587`, or `smtps://` for port 465. Unset, mail is only printed in the terminal. */
  SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      hostname: /./,
      error:
        'must be like smtp://USER:PASSWORD@HOST:587, with any of / ? # % in the password percent-encoded',
    })
    .optional(),
  /** The address that mail comes from, under the brand's name. Add `,BRAND=ADDRESS` for a brand that has its own. */
  MAIL_FROM: z
    .string()
    .transform((text) => text.split(',').map((entry) => entry.split('=').map((part) => part.trim())))
    .refine(
      (entries) =>
        entries.every((parts, at) => parts.length === (at === 0 ? 1 : 2) && isEmail(parts.at(-1) ?? '')),
      'must be an address with no name, such as help@example.com or help@example.com,BRAND=aide@example.fr',
    )
    .transform(([[usual = ''] = [], ...own]) => ({
      usual,
      byBrand: new Map(own.map(([brandId = '', address = '']) => [brandId.toLowerCase(), address])),
    }))
    .optional(),
};

export type MailSettings = z.output<z.ZodObject<typeof MAIL_SETTINGS>>;
