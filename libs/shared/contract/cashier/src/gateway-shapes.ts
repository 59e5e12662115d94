import { MONEY_MODES } from '@pavilion/contract';
import { brandDefinitionSchema } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { PAYMENT_METHODS } from './methods';
import { ownMethodCode, ownMethodFaceSchema } from './own-method-shapes';
import { MAX_OWN_METHODS } from './own-methods';

const limit = z.number().positive().max(1_000_000_000);
const typed = z.string().max(200);
export const currencyCode = brandDefinitionSchema.shape.currency;

/** What every method has. Limits are in the wallet's currency. */
const methodTermsSchema = z.object({
  takesDeposits: z.boolean(),
  paysWithdrawals: z.boolean(),
  /** Null until staff give one. */
  rate: z.number().nullable(),
  minDeposit: limit,
  maxDeposit: limit,
  minWithdrawal: limit,
  maxWithdrawal: limit,
});
export type MethodTerms = z.infer<typeof methodTermsSchema>;

export const gatewayTermsSchema = methodTermsSchema.extend({ accountName: typed, account: typed });
export type GatewayTerms = z.infer<typeof gatewayTermsSchema>;

/** Why it is off although staff switched it on, if so. */
const lapse = z.string().nullable();

export const gatewaySettingsSchema = gatewayTermsSchema.extend({
  code: z.enum(PAYMENT_METHODS),
  name: z.string(),
  currency: z.string(),
  /** Why this brand cannot have it, if so. */
  unavailable: z.string().nullable(),
  lapse,
});
export type GatewaySettings = z.infer<typeof gatewaySettingsSchema>;

/** In the brand's own currency it needs no rate. */
export const ownMethodSchema = z.object({
  currency: currencyCode,
  ...methodTermsSchema.shape,
  ...ownMethodFaceSchema.shape,
});
export type OwnMethod = z.infer<typeof ownMethodSchema>;

export const ownMethodSettingsSchema = ownMethodSchema.extend({
  code: ownMethodCode,
  title: z.string(),
  lapse,
});
export type OwnMethodSettings = z.infer<typeof ownMethodSettingsSchema>;

export const brandGatewaysSchema = z.object({
  brandId: z.string(),
  name: z.string(),
  currency: z.string(),
  moneyMode: z.enum(MONEY_MODES),
  /** The default one first. */
  languages: z.array(z.string()),
  gateways: z.array(gatewaySettingsSchema),
  ownMethods: z.array(ownMethodSettingsSchema),
});
export type BrandGateways = z.infer<typeof brandGatewaysSchema>;

/** The cashier's part of a brand's export. `walletCurrency` is the one that the rate and the limits were set in. */
export const exportedGatewaysSchema = z.strictObject({
  gateways: z.partialRecord(
    z.enum(PAYMENT_METHODS),
    z.strictObject({ walletCurrency: currencyCode, terms: gatewayTermsSchema.partial().strict() }),
  ),
  ownMethods: z
    .array(z.strictObject({ walletCurrency: currencyCode, method: ownMethodSchema.strict() }))
    .max(MAX_OWN_METHODS),
});
export type ExportedGateways = z.infer<typeof exportedGatewaysSchema>;
