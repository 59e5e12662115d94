import { z } from 'zod';
import { REQUEST_STATUSES } from './constants';
import { PAYMENT_METHODS, SAVED_METHODS } from './methods';
import { ownMethodCode, shownOwnMethodSchema } from './own-method-shapes';

const methodCode = z.enum(PAYMENT_METHODS).or(ownMethodCode);
/** Only where the method is one of the brand's own. */
const own = shownOwnMethodSchema.optional();

const limitsSchema = z.object({ min: z.number(), max: z.number() });
export type PaymentLimits = z.infer<typeof limitsSchema>;

/** Field names and what they hold, as `payoutFields` lists them. A card has `lastFour` in place of its number. */
export const payoutDetailsSchema = z.record(z.string(), z.string());
export type PayoutDetails = z.infer<typeof payoutDetailsSchema>;

export const gatewayOfferSchema = z.object({
  code: methodCode,
  own,
  name: z.string(),
  currency: z.string(),
  /** What one unit of `currency` is worth in the wallet. */
  rate: z.number(),
  /** In the gateway's currency. Null if it takes no deposits. */
  deposit: limitsSchema.nullable(),
  /** In the wallet's currency. Null if it pays no withdrawals. */
  withdrawal: limitsSchema.nullable(),
  /** Where a manual deposit is sent. */
  receiving: z.object({ accountName: z.string(), account: z.string(), qrText: z.string() }).nullable(),
  /** What a withdrawal asks for. */
  fields: z.array(z.object({ name: z.string(), format: z.string() })),
});
export type GatewayOffer = z.infer<typeof gatewayOfferSchema>;

export const paymentRequestSchema = z.object({
  id: z.number(),
  kind: z.enum(['deposit', 'withdrawal']),
  status: z.enum(REQUEST_STATUSES),
  mode: methodCode,
  own,
  /** In the wallet's currency. */
  amount: z.number(),
  gatewayAmount: z.number(),
  /** The same in digits, since a token's 18 decimals do not fit a JSON number. */
  gatewayAmountExact: z.string(),
  gatewayCurrency: z.string(),
  /** What the player had said they would send, where staff credited another sum. */
  announcedAmount: z.number().optional(),
  rate: z.number(),
  utr: z.string().nullable(),
  /** Its file is at /uploads/ID. */
  imageId: z.number().nullable(),
  /** The end of the account that a withdrawal goes to. */
  destination: z.string().nullable(),
  /** Where a pending hosted checkout can be finished. */
  checkoutUrl: z.string().nullable(),
  reason: z.string().nullable(),
  /** An approved withdrawal's payment, once staff have recorded it. */
  sent: z.object({ at: z.string(), reference: z.string() }).optional(),
  /** When its payment failed, for `reason`, and the money returned. The status stays `approved`. */
  failedAt: z.string().optional(),
  createdAt: z.string(),
  decidedAt: z.string().nullable(),
  expiresAt: z.string(),
});
export type PaymentRecord = z.infer<typeof paymentRequestSchema>;

export const savedDetailsSchema = z.object({
  id: z.number(),
  type: z.enum(SAVED_METHODS).or(ownMethodCode),
  own,
  details: payoutDetailsSchema,
});
export type SavedDetails = z.infer<typeof savedDetailsSchema>;

/** The refusal that a request would get now. `params.unlockAt` is the page that lifts it. */
const lockSchema = z.object({
  code: z.string(),
  message: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});
export type CashierLock = z.infer<typeof lockSchema>;

/** In the wallet's currency. */
export const depositLimitSchema = z.object({
  period: z.enum(['day', 'week', 'month']),
  limit: z.number(),
  left: z.number(),
  freesAt: z.string(),
});

export const cashierStatusSchema = z.object({
  locks: z.object({ deposit: lockSchema.nullable(), withdrawal: lockSchema.nullable() }),
  /** The sums of the requests that are waiting. */
  pending: z.object({ deposit: z.number(), withdrawal: z.number() }),
  /** Why the waiting withdrawals cannot be approved now. */
  hold: lockSchema.nullable(),
  /** Of the player's own deposit limits, the one with the least left. */
  depositLimit: depositLimitSchema.nullable(),
  /** Withdrawals to saved details: `bank`, and with play money `card`. */
  savedMethods: z.array(gatewayOfferSchema),
});
export type CashierStatus = z.infer<typeof cashierStatusSchema>;

export const accountStatementSchema = z.object({
  items: z.array(
    z.object({
      id: z.number(),
      comments: z.string(),
      transactionType: z.string(),
      amount: z.number(),
      /** Cash after this line. */
      balance: z.number(),
      createdAt: z.string(),
    }),
  ),
  nextCursor: z.string().nullable(),
  openingBalance: z.number(),
  closingBalance: z.number(),
});
export type AccountStatement = z.infer<typeof accountStatementSchema>;
