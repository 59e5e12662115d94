import { z } from 'zod';

export const COUNTRY_SETTINGS = {
  /** The header that holds a visitor's country. It is believed only from the proxies in `TRUST_PROXY`. */
  COUNTRY_HEADER: z
    .string()
    .toLowerCase()
    .regex(/^[a-z\d-]{1,60}$/, 'must be the name of a header, such as CF-IPCountry')
    .optional(),
  /** A country or city database in MaxMind's `.mmdb` format, read at start. It answers where no header does. */
  GEOIP_FILE: z.string().optional(),
};

export type CountrySettings = z.output<z.ZodObject<typeof COUNTRY_SETTINGS>> & {
  TRUST_PROXY: readonly string[];
};
