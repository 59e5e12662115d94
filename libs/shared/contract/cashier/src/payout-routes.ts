import { MONEY_MODES } from '@pavilion/contract';
import {
  defineRoutes,
  fileReply,
  rowId,
  staffBrandQuery,
  staffListQuery,
  staffPageOf,
  staffReason,
  textLine,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import {
  MAX_PAYOUT_FILE_ROWS,
  MAX_PAYOUT_REFERENCE_LENGTH,
  PAYOUT_FILE_FORMATS,
  PAYOUT_STATES,
} from './payouts';
import { queuedPaymentSchema } from './staff-shapes';

/** The operator's account, from which a SEPA file pays. */
const payerSchema = z.object({ name: textLine(70), iban: textLine(60), bic: textLine(30).optional() });
export type Payer = z.infer<typeof payerSchema>;

const sums = { count: z.number(), total: z.number(), currency: z.string() };

/** Unclaimed payouts that can share a file. */
const batchSchema = z.object({
  ...sums,
  brandId: z.string(),
  moneyMode: z.enum(MONEY_MODES),
  method: z.string(),
  formats: z.array(z.enum(PAYOUT_FILE_FORMATS)),
  ids: z.array(z.number()),
  /** The account of the brand's last SEPA file, or else the one on which the method receives. */
  payer: payerSchema.nullable(),
});
export type PayoutBatch = z.infer<typeof batchSchema>;

const fileSchema = z.object({
  ...sums,
  id: z.number(),
  brandId: z.string(),
  moneyMode: z.enum(MONEY_MODES),
  method: z.string(),
  format: z.enum(PAYOUT_FILE_FORMATS),
  /** It is open while any of its payouts is neither sent nor failed. */
  status: z.enum(['open', 'done', 'cancelled']),
  madeBy: z.string(),
  madeAt: z.string(),
  isAbandoned: z.boolean(),
  cancelled: z.object({ by: z.string(), at: z.string() }).nullable(),
});
export type PayoutFile = z.infer<typeof fileSchema>;

const fileReviewSchema = fileSchema.extend({
  payouts: z.array(queuedPaymentSchema.extend({ hold: z.string().optional() })),
});
export type PayoutFileReview = z.infer<typeof fileReviewSchema>;

const payoutFilter = staffBrandQuery.extend({
  /** `unpaid` is the first three states. */
  state: z.enum([...PAYOUT_STATES, 'unpaid']).optional(),
});
export type PayoutFilter = z.infer<typeof payoutFilter>;

const finance = { access: 'staff', roles: ['finance'] } as const;
const params = z.object({ id: rowId });
const reading = { ...finance, method: 'GET' } as const;
const onPayout = { ...finance, method: 'POST', params, data: queuedPaymentSchema } as const;
const onFile = { ...onPayout, data: fileReviewSchema } as const;
const paging = { ...staffListQuery.shape, cursor: rowId.optional() };
const reference = textLine(MAX_PAYOUT_REFERENCE_LENGTH);
/** Needed for a payout in a colleague's file, to say that it is the file's payment that is meant. */
const fileId = rowId.optional();

export const payoutRoutes = defineRoutes({
  payouts: {
    ...reading,
    path: '/admin/payouts',
    summary: 'Approved withdrawals: unpaid ones oldest first, others newest first',
    exports: 'payouts',
    query: payoutFilter.extend(paging),
    data: staffPageOf(queuedPaymentSchema),
  },
  payoutCount: {
    ...reading,
    path: '/admin/payouts/count',
    summary: 'How many approved withdrawals are not recorded as paid',
    query: staffBrandQuery,
    data: z.object({ count: z.number() }),
  },
  claimPayout: {
    ...onPayout,
    path: '/admin/withdrawals/:id/claim',
    summary: 'Claim a withdrawal, to pay it',
  },
  releasePayout: {
    ...onPayout,
    path: '/admin/withdrawals/:id/release',
    summary: 'Release a claim, having sent nothing',
  },
  takeOverPayout: {
    ...onPayout,
    path: '/admin/withdrawals/:id/take-over',
    summary: "Take over a colleague's abandoned claim",
    /** The reason says how it is known that `from` sent nothing. */
    body: z.object({ from: textLine(64), reason: staffReason }),
  },
  recordPayout: {
    ...onPayout,
    path: '/admin/withdrawals/:id/paid',
    summary: "Record a withdrawal's payment",
    body: z.object({ reference, fileId }),
  },
  failPayout: {
    ...onPayout,
    path: '/admin/withdrawals/:id/failed',
    summary: 'Record that a payment failed or came back, which returns the money to the player',
    /** The player reads the reason. With `wasSent`, it is refused if the payout has become otherwise. */
    body: z.object({ reason: staffReason, fileId, wasSent: z.boolean().optional() }),
    data: queuedPaymentSchema.extend({ approvalId: z.number().optional() }),
  },
  payoutBatches: {
    ...reading,
    path: '/admin/payouts/batches',
    summary: 'The files that could be made now',
    query: staffBrandQuery,
    data: z.object({ batches: z.array(batchSchema), held: z.number(), hasMore: z.boolean() }),
  },
  payoutFiles: {
    ...reading,
    path: '/admin/payout-files',
    summary: 'Payout files, newest first',
    exports: 'the list of payout files',
    query: staffBrandQuery.extend(paging),
    data: staffPageOf(fileSchema),
  },
  makePayoutFile: {
    ...finance,
    method: 'POST',
    path: '/admin/payout-files',
    summary: 'Make a payout file, which claims its withdrawals',
    body: z.object({
      ids: z.array(rowId).min(1).max(MAX_PAYOUT_FILE_ROWS),
      format: z.enum(PAYOUT_FILE_FORMATS),
      payer: payerSchema.optional(),
    }),
    data: fileReviewSchema,
  },
  payoutFile: {
    ...reading,
    path: '/admin/payout-files/:id',
    summary: 'One payout file, with its withdrawals',
    params,
    data: fileReviewSchema,
  },
  downloadPayoutFile: {
    ...reading,
    ...fileReply,
    path: '/admin/payout-files/:id/download',
    summary: 'Download a payout file, less what has since been recorded',
    params,
  },
  recordPayoutFile: {
    ...onFile,
    path: '/admin/payout-files/:id/paid',
    summary: "Record the payment of a file's remaining withdrawals, but for those on hold",
    body: z.object({ reference }),
  },
  cancelPayoutFile: {
    ...onFile,
    path: '/admin/payout-files/:id/cancel',
    summary: 'Cancel a file that the bank will not pay, which releases its remaining withdrawals',
    body: z.object({ reason: staffReason }),
  },
});
