import { clientOf, postOnce } from '@pavilion/api-client';
import {
  type AccountStatement,
  type cashierRoutes,
  isMethod,
  isOwnMethod,
  type MethodCode,
  type PaymentRecord,
} from '@pavilion/contract/cashier';
import { bankDetailsReceived } from '@pavilion/session';
import { completeOffer, completePage, completeRecord, completeSaved } from './other-providers';

const TAGS = ['Cashier', 'Gateways', 'SavedDetails'] as const;
export const cashier = clientOf<typeof cashierRoutes, (typeof TAGS)[number]>(...TAGS);

/** What is shown about money is never from an earlier visit. */
const FRESH = { keepUnusedDataFor: 0 };
const MONEY = { ...FRESH, provides: ['Cashier'] } as const;
const OFFERS = { ...FRESH, provides: ['Gateways'] } as const;

export const statusQuery = cashier.get('/cashier/status', MONEY);
export const gatewaysQuery = cashier.get('/gateways', {
  ...OFFERS,
  transform: (reply) =>
    completePage(reply)
      .items.filter(({ code }) => isMethod(code) || isOwnMethod(code))
      .map(completeOffer),
});
export const gatewayQuery = cashier.get('/gateways/:code', {
  ...OFFERS,
  transform: (reply, { params }) => completeOffer({ ...reply, code: params.code as MethodCode }),
});
export const operatorAccountsQuery = cashier.get('/getBankAccountDetails', {
  ...FRESH,
  transform: (reply?: { bankDetails?: unknown }) => reply?.bankDetails ?? null,
  onData: (accounts, dispatch) => dispatch(bankDetailsReceived(accounts)),
});

/** A refusal may mean that the rate, the limits or the saved accounts have changed. */
const REQUEST = { invalidates: TAGS, transform: completeRecord } as const;
export const createDeposit = postOnce(cashier, '/deposit/create', REQUEST);
export const startTransfer = postOnce(cashier, '/deposit/transfer', { invalidates: TAGS });
export const startCheckout = postOnce(cashier, '/deposit/fastpayme', REQUEST);
export const withdrawToSaved = postOnce(cashier, '/withdrawRequest/create', REQUEST);
export const withdrawThroughGateway = postOnce(cashier, '/withdrawRequest/dynamic', REQUEST);

const HISTORY = { ...MONEY, transform: completePage<PaymentRecord> };
export const historyQueries = {
  deposit: cashier.get('/deposit/get', HISTORY),
  withdrawal: cashier.get('/withdrawRequest/get', HISTORY),
};
const CANCEL = { invalidates: ['Cashier'], quiet: false } as const;
export const cancelRequest = {
  deposit: postOnce(cashier, '/deposit/cancel', CANCEL),
  withdrawal: postOnce(cashier, '/withdrawRequest/cancel', CANCEL),
};

export const savedDetailsQuery = cashier.get('/bank', {
  ...FRESH,
  provides: ['SavedDetails'],
  transform: (reply) => completePage(reply).items.map(completeSaved),
});
export const saveDetails = cashier.post('/bank', { invalidates: ['SavedDetails'] });
export const removeDetails = cashier.post('/bank/remove', { invalidates: ['SavedDetails'], quiet: false });

export type StatementItem = AccountStatement['items'][number];
export type Statement = Pick<AccountStatement, 'items' | 'nextCursor'> & Partial<AccountStatement>;

const STATEMENT = { ...MONEY, transform: (reply: AccountStatement): Statement => completePage(reply) };
export const latestLinesQuery = cashier.get('/getAccountstatement', STATEMENT);
export const statementQuery = cashier.get('/getAccountstatement/:from/:to', STATEMENT);
