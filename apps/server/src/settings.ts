import { isIP } from 'node:net';
import { BRAND_SETTINGS } from '@pavilion/brands';
import { SMS_SETTINGS } from '@pavilion/identity';
import { COUNTRY_SETTINGS } from '@pavilion/licensing';
import { wholeSetting } from '@pavilion/operations';
import { LOG_LEVELS, UsageError } from '@pavilion/runtime';
import { z } from 'zod';
import { AREA_SETTINGS } from './areas';

function isAddressOrRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

/** @public tools/docs loads this by its path, and takes each setting's meaning from the comment above it. */
export const settingsSchema = z.object({
  /** The port to listen on. 0 takes any free one. */
  PORT: wholeSetting(0, 65_535).default(4200),
  /** The address to listen on. */
  HOST: z.string().default('127.0.0.1'),
  /** The folder of the embedded database and its generated key. */
  DATA_DIR: z.string().default('.data'),
  /** A PostgreSQL server to use in place of the embedded database. */
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must begin with postgres://')
    .optional(),
  /** Given to the staff account `admin` at the first start. Unset, one is generated and printed then. */
  ADMIN_PASSWORD: z.string().max(200, 'must be 200 characters at most').optional(),
  /** The brand at `localhost` and at a bare address. Unset, `aurora` if it is served, or else the first. */
  DEFAULT_BRAND: z.string().toLowerCase().optional(),
  /** The proxies whose `X-Forwarded-*` headers are believed. */
  TRUST_PROXY: z
    .string()
    .transform((text) => text.split(/[\s,;]+/).filter(Boolean))
    .refine(
      (items) => items.every(isAddressOrRange),
      'must list the addresses or ranges of your proxies, such as 127.0.0.1,10.0.0.0/8',
    )
    .default([]),
  /** How much is logged. `debug` logs every request. */
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  ...BRAND_SETTINGS,
  ...COUNTRY_SETTINGS,
  ...SMS_SETTINGS,
  ...AREA_SETTINGS,
  /** With `development`, a `refererLocal` header can choose the brand. */
  NODE_ENV: z.string().optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

/** A setting that is empty counts as unset. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const given = Object.entries(env).flatMap(([name, value]) =>
    value?.trim() ? [[name, name === 'ADMIN_PASSWORD' ? value : value.trim()]] : [],
  );
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new UsageError(
    `${parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`).join('; ')}.`,
  );
}
