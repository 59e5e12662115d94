import { defineRoutes, rowId, staffDaysQuery, textLine, wholeNumber } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_LAYOUT_NAME_LENGTH } from './bank-import';
import {
  bankLayoutAsText,
  bankLayoutSchema,
  bankReadingSchema,
  savedBankLayoutSchema,
} from './bank-layout-routes';
import { MAX_PAYMENTS_PER_REFERENCE, REQUEST_STATUSES } from './constants';
import { paymentReviewSchema, queuedPaymentSchema } from './staff-shapes';

const bankLineSchema = z.object({
  line: z.number(),
  date: z.string(),
  text: z.string(),
  amount: z.number().nullable(),
  why: z.string(),
});
const unproposedLineSchema = bankLineSchema.extend({ depositId: z.number().nullable() });
export type UnproposedBankLine = z.infer<typeof unproposedLineSchema>;

/** Every line of the file that is not blank is in exactly one of the four lists. */
const bankImportSchema = z.object({
  reading: bankReadingSchema,
  /** A `caution` is what staff should check before they tick the line. */
  matches: z.array(bankLineSchema.extend({ deposit: queuedPaymentSchema, caution: z.string().nullable() })),
  /** The file does not settle these. */
  questions: z.array(unproposedLineSchema),
  /** Money that came in, for which no deposit waits. */
  unmatched: z.array(unproposedLineSchema),
  /** Money out, failed payments, other tokens, headings and notes. */
  passedOver: z.array(unproposedLineSchema),
});
export type BankImport = z.infer<typeof bankImportSchema>;

const finance = { access: 'staff', roles: ['finance'] } as const;
const ofBrand = z.object({ brandId: textLine(30).optional() });
const byId = z.object({ id: rowId });
/** With `approvalId` a withdrawal is still pending: it waits for a second person. */
const decided = z.object({
  id: z.number(),
  status: z.enum(REQUEST_STATUSES),
  approvalId: z.number().optional(),
});

const list = {
  ...finance,
  method: 'GET',
  query: ofBrand.extend({
    ...staffDaysQuery.shape,
    status: z.enum(REQUEST_STATUSES).optional(),
    playerId: rowId.optional(),
    reference: textLine(100).optional(),
    cursor: rowId.optional(),
    limit: wholeNumber(1, 100).default(25),
  }),
  data: z.object({ items: z.array(queuedPaymentSchema), nextCursor: z.string().nullable() }),
} as const;
const count = { ...finance, method: 'GET', query: ofBrand, data: z.object({ count: z.number() }) } as const;
const review = { ...finance, method: 'GET', params: byId, data: paymentReviewSchema } as const;
const approve = { ...finance, method: 'POST', params: byId, data: decided } as const;
const decline = { ...approve, body: z.object({ reason: textLine(300) }) } as const;

export const cashierStaffRoutes = defineRoutes({
  depositQueue: {
    ...list,
    path: '/admin/deposits',
    summary: 'Deposits: pending ones oldest first, others newest first',
    exports: 'deposits',
  },
  depositCount: { ...count, path: '/admin/deposits/count', summary: 'How many deposits wait for staff' },
  depositReview: { ...review, path: '/admin/deposits/:id', summary: 'One deposit' },
  approveDeposit: { ...approve, path: '/admin/deposits/:id/approve', summary: 'Approve a deposit' },
  declineDeposit: { ...decline, path: '/admin/deposits/:id/decline', summary: 'Decline a deposit' },
  creditDeposit: {
    ...approve,
    path: '/admin/deposits/:id/credit',
    summary:
      "Credit what arrived under an own method's reference: another sum, a late one, or a further payment",
    body: z.object({
      amount: z.number().positive().max(1_000_000_000_000),
      /** Which payment under the reference this is, so that each is credited once. */
      nth: wholeNumber(1, MAX_PAYMENTS_PER_REFERENCE).default(1),
    }),
  },
  withdrawalQueue: {
    ...list,
    path: '/admin/withdrawals',
    summary: 'Withdrawals, in the same order as deposits',
    exports: 'withdrawals',
  },
  withdrawalCount: {
    ...count,
    path: '/admin/withdrawals/count',
    summary: 'How many withdrawals wait for staff',
  },
  withdrawalReview: {
    ...review,
    path: '/admin/withdrawals/:id',
    summary: 'One withdrawal, with its account',
  },
  approveWithdrawal: { ...approve, path: '/admin/withdrawals/:id/approve', summary: 'Approve a withdrawal' },
  declineWithdrawal: { ...decline, path: '/admin/withdrawals/:id/decline', summary: 'Decline a withdrawal' },
  previewBankImport: {
    ...finance,
    method: 'POST',
    path: '/admin/bank-import',
    summary: 'Match a bank statement to pending deposits, without approving any',
    files: { file: 'required' },
    body: ofBrand.extend({
      decimalMark: bankLayoutSchema.shape.decimalMark,
      sheet: wholeNumber(0, 1000).optional(),
      headerLine: wholeNumber(0, 10_000_000).optional(),
      layout: bankLayoutAsText.optional(),
    }),
    data: bankImportSchema,
  },
  bankLayouts: {
    ...finance,
    method: 'GET',
    path: '/admin/bank-import/layouts',
    summary: 'The saved layouts of bank statements',
    query: ofBrand,
    data: z.array(savedBankLayoutSchema),
  },
  saveBankLayout: {
    ...finance,
    method: 'POST',
    path: '/admin/bank-import/layouts',
    summary: 'Save the layout of a bank statement',
    body: ofBrand.extend({
      name: textLine(MAX_LAYOUT_NAME_LENGTH),
      signature: z.string().regex(/^[\da-f]{64}$/, "must be the signature in a preview's reading"),
      layout: bankLayoutSchema,
    }),
    data: savedBankLayoutSchema,
  },
  removeBankLayout: {
    ...finance,
    method: 'POST',
    path: '/admin/bank-import/layouts/:id/remove',
    summary: 'Remove the saved layout of a bank statement',
    params: byId,
    data: savedBankLayoutSchema,
  },
});
