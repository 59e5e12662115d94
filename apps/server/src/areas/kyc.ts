import { createKyc, kycMigrations } from '@pavilion/kyc-service';
import type { Exclusions } from '@pavilion/ports';
import { z } from 'zod';
import { MIN_KEY_LENGTH } from '../secrets/key-file';
import { defineArea } from './area';

export const kycArea = defineArea({
  settings: {
    /** Seals secrets and documents. PostgreSQL needs it; otherwise one is generated. `NEW,OLD` changes it. */
    ENCRYPTION_KEY: z
      .string()
      .transform((text) => text.split(',').map((key) => key.trim()))
      .refine(
        (keys) => keys.every((key) => key.length >= MIN_KEY_LENGTH),
        `must be ${MIN_KEY_LENGTH} or more random characters, such as the output of: openssl rand -hex 32`,
      )
      .default([]),
  },
  migrations: kycMigrations,
  wire: (core, _settings, others: () => { protection: { exclusions: Exclusions } }) =>
    createKyc({ ...core, exclusions: () => others().protection.exclusions }),
});
