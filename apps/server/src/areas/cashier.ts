import {
  auditCashier,
  BINANCE_PAY_URL,
  binancePay,
  cashierMigrations,
  type CashierPorts,
  createCashier,
} from '@pavilion/cashier';
import { UsageError } from '@pavilion/runtime';
import { z } from 'zod';
import { defineArea } from './area';

export const cashierArea = defineArea({
  settings: {
    /** The merchant's key. Without it and the secret, Binance Pay is not offered. */
    BINANCE_PAY_API_KEY: z
      .string()
      .regex(/^[\x21-\x7e]+$/, 'must be one word of plain characters')
      .optional(),
    /** The merchant's secret. */
    BINANCE_PAY_SECRET: z.string().optional(),
    /** The API. A play-money brand offers the method only if this is a stand-in on the same machine. */
    BINANCE_PAY_URL: z
      .url({ protocol: /^https?$/, error: 'must be an address that begins with https://' })
      .transform((url) => url.replace(/\/+$/, ''))
      .default(BINANCE_PAY_URL),
  },
  migrations: cashierMigrations,
  auditors: [auditCashier],
  wire(
    core,
    { BINANCE_PAY_API_KEY: apiKey, BINANCE_PAY_SECRET: secret, BINANCE_PAY_URL: url },
    others: () => CashierPorts,
  ) {
    const { clock, random } = core.platform;
    if (!apiKey !== !secret)
      throw new UsageError('To offer Binance Pay, set both BINANCE_PAY_API_KEY and BINANCE_PAY_SECRET.');
    return createCashier({
      ...core,
      others,
      checkout: apiKey && secret ? binancePay({ apiKey, secret, url, clock, random }) : null,
    });
  },
});
