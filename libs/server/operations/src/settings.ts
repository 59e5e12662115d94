import { z } from 'zod';

export const wholeSetting = (min: number, max: number): z.ZodType<number, string> =>
  z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max,
      `must be a whole number from ${min} to ${max}`,
    )
    .transform(Number);

export const OPERATIONS_SETTINGS = {
  /** A Redis server that carries pushes, sign-outs and counts of tries between several nodes. */
  REDIS_URL: z
    .string()
    .regex(/^rediss?:\/\//, 'must begin with redis:// or rediss://')
    .optional(),
  /** Keeps installations apart that share one Redis. */
  REDIS_PREFIX: z
    .string()
    .regex(/^[\w-]{1,60}$/, 'must be 1 to 60 letters, digits or dashes')
    .default('pavilion'),
  /** The port of the Prometheus metrics. Unset, they are not served. */
  METRICS_PORT: wholeSetting(1, 65_535).optional(),
  /** The address that the metrics are served on. */
  METRICS_HOST: z.string().default('127.0.0.1'),
  /** API requests from one caller to one node. 0 is no limit. */
  REQUESTS_PER_MINUTE: wholeSetting(0, 100_000_000).default(6000),
  /** API requests in hand on one node, beyond which it answers 503. */
  MAX_OPEN_REQUESTS: wholeSetting(1, 1_000_000).default(2000),
};

export const BACKUP_SETTINGS = {
  /** The folder of the backups that the server makes. Unset, `backups` in `DATA_DIR`. Give every node the same shared one. */
  BACKUP_DIR: z.string().optional(),
  /** The hours from one scheduled backup to the next. 0 makes none. */
  BACKUP_EVERY_HOURS: wholeSetting(0, 720).default(24),
  /** How many scheduled backups are kept, and how many made in the back office. */
  BACKUP_KEEP: wholeSetting(1, 1000).default(7),
};

export type OperationsSettings = z.output<z.ZodObject<typeof OPERATIONS_SETTINGS>>;
