import { GATEWAYS } from '@pavilion/contract';
import { defineRoutes, rowId, wholeNumber } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { REQUEST_STATUSES } from './constants';
import { gatewayRoutes } from './gateway-routes';
import type { AccountField } from './gateways';
import { SAVED_METHODS } from './methods';
import { ownFieldId, ownMethodCode } from './own-method-shapes';
import {
  cashierStatusSchema,
  gatewayOfferSchema,
  paymentRequestSchema,
  payoutDetailsSchema,
  savedDetailsSchema,
} from './shapes';
import { payoutRoutes } from './payout-routes';
import { cashierStaffRoutes } from './staff-routes';
import { statementRoutes } from './statement-routes';

/** A number, or its text as a form sends it. */
const figure = z.union([z.number(), z.string().max(40)], 'AMOUNT_UNREADABLE');
const typed = z.string().max(200).optional();
const digits = z.union([z.string().max(10), z.number().transform(String)]).optional();
const accounts: Record<AccountField, typeof typed> = { walletNumber: typed, upiId: typed, address: typed };
const gateway = z.enum(GATEWAYS, 'GATEWAY_UNAVAILABLE');

/** `rate` is the one that the player saw. If it is given and no longer holds, the request is refused. */
const priced = z.object({ amount: figure, rate: figure.optional() });

const player = { access: 'player', feature: 'wallet' } as const;
const read = { ...player, method: 'GET' } as const;
const write = { ...player, method: 'POST' } as const;
const move = { ...write, idempotent: true, data: paymentRequestSchema } as const;
const byId = z.object({ id: rowId });
const history = {
  ...read,
  query: z.object({
    status: z.enum(REQUEST_STATUSES).optional(),
    cursor: rowId.optional(),
    limit: wholeNumber(1, 100).default(20),
  }),
  data: z.object({ items: z.array(paymentRequestSchema), nextCursor: z.string().nullable() }),
} as const;

export const cashierRoutes = defineRoutes({
  ...statementRoutes,
  ...cashierStaffRoutes,
  ...payoutRoutes,
  ...gatewayRoutes,
  cashierStatus: {
    ...read,
    path: '/cashier/status',
    summary:
      'Why a deposit or a withdrawal would be refused now, what is pending, and what is left of a deposit limit',
    data: cashierStatusSchema,
  },
  gateways: {
    ...read,
    path: '/gateways',
    summary: "The brand's gateways",
    data: z.array(gatewayOfferSchema),
  },
  gateway: {
    ...read,
    path: '/gateways/:code',
    summary: 'One gateway',
    params: z.object({ code: z.string().max(40) }),
    data: gatewayOfferSchema,
  },
  operatorBankDetails: {
    ...read,
    access: 'visitor',
    path: '/getBankAccountDetails',
    summary: "The operator's accounts that take deposits",
    data: z.object({ bankDetails: z.array(payoutDetailsSchema) }),
  },
  createDeposit: {
    ...move,
    path: '/deposit/create',
    summary: "Report a payment to a manual gateway. `amount` is in the gateway's currency",
    guarded: 'deposit',
    files: { image: 'required' },
    body: priced.extend({ gateway, utr: typed }),
  },
  startTransfer: {
    ...move,
    path: '/deposit/transfer',
    summary: "Open a deposit by one of the brand's own methods. `utr` is the reference to pay with",
    guarded: 'deposit',
    body: priced.extend({ gateway: z.string().max(40) }),
  },
  startCheckout: {
    ...move,
    path: '/deposit/fastpayme',
    summary: 'Open a hosted checkout, to be paid at `checkoutUrl`',
    guarded: 'deposit',
    body: priced,
  },
  checkoutWebhook: {
    method: 'POST',
    path: '/deposit/fastpayme/webhook',
    summary: "The payment provider's signed notification",
    access: 'open',
    rawBody: true,
    replies: 'bare',
    data: z.record(z.string(), z.unknown()),
  },
  deposits: { ...history, path: '/deposit/get', summary: "The player's deposits, newest first" },
  cancelDeposit: {
    ...move,
    path: '/deposit/cancel',
    summary: 'Cancel a pending deposit',
    rate: 'protective',
    body: byId,
  },
  createWithdrawal: {
    ...move,
    path: '/withdrawRequest/create',
    summary: 'Withdraw to saved details: by default the latest',
    guarded: 'withdrawal',
    duringMaintenance: true,
    body: priced.extend({ bankId: rowId.optional() }),
  },
  createGatewayWithdrawal: {
    ...move,
    path: '/withdrawRequest/dynamic',
    summary: "Withdraw through a gateway, with that gateway's fields",
    guarded: 'withdrawal',
    duringMaintenance: true,
    files: { image: 'optional' },
    body: priced.extend({ gateway, accountName: typed, ...accounts }),
  },
  withdrawals: {
    ...history,
    path: '/withdrawRequest/get',
    summary: "The player's withdrawals, newest first",
  },
  cancelWithdrawal: {
    ...move,
    path: '/withdrawRequest/cancel',
    summary: 'Cancel a pending withdrawal',
    body: byId,
  },
  savedDetails: {
    ...read,
    path: '/bank',
    summary: 'Saved bank accounts and cards',
    data: z.array(savedDetailsSchema),
  },
  // Not idempotent: that would store a hash of the body, from which a card's number could be guessed.
  saveDetails: {
    ...write,
    path: '/bank',
    summary: 'Save a bank account or a card. Of a card, only the name, last four digits and expiry are kept',
    body: z.object({
      type: z.enum(SAVED_METHODS).or(ownMethodCode).default('bank'),
      /** For one of the brand's own methods, by the ids of its fields. */
      fields: z.record(ownFieldId, typed).optional(),
      accountName: typed,
      accountNumber: typed,
      ifscCode: typed,
      bankName: typed,
      branch: typed,
      mobileNumber: typed,
      cardName: typed,
      cardNumber: typed,
      expiryMonth: digits,
      expiryYear: digits,
    }),
    data: savedDetailsSchema,
  },
  removeDetails: {
    ...write,
    path: '/bank/remove',
    summary: 'Forget a saved account or card',
    body: byId,
    data: z.object({ id: z.number() }),
  },
});
