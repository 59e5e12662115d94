import { type Gateway, GATEWAYS } from '@pavilion/contract';
import type { PaymentFormat } from '@pavilion/money/payments';
import { GATEWAY_RULES } from './gateways';
import type { OwnField } from './own-method-shapes';
import { isOwnMethod, type OwnMethodCode } from './own-methods';

export const HOSTED_CHECKOUT = 'fastpayme';
export const SAVED_METHODS = ['bank', 'card'] as const;
export type SavedMethod = (typeof SAVED_METHODS)[number];

/** Every built-in way in or out: the manual gateways, the hosted checkout, and saved details. */
export const PAYMENT_METHODS = [...GATEWAYS, HOSTED_CHECKOUT, ...SAVED_METHODS] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export type MethodCode = PaymentMethod | OwnMethodCode;

const OTHER_METHODS = {
  [HOSTED_CHECKOUT]: { name: 'Binance Pay', fields: {} },
  bank: {
    name: 'Bank transfer',
    fields: {
      accountName: 'name',
      accountNumber: 'bankAccount',
      ifscCode: 'ifsc',
      bankName: 'name',
      branch: 'name',
      mobileNumber: 'mobile',
    },
  },
  card: {
    name: 'Card',
    fields: { cardName: 'name', cardNumber: 'cardNumber', expiryMonth: 'month', expiryYear: 'year' },
  },
} as const;

export const isMethod = (code: string): code is PaymentMethod =>
  PAYMENT_METHODS.some((each) => each === code);
export const isGateway = (code: string): code is Gateway => Object.hasOwn(GATEWAY_RULES, code);
export const isSavedMethod = (code: string): code is SavedMethod =>
  SAVED_METHODS.some((each) => each === code);

export const methodName = (code: PaymentMethod): string =>
  (isGateway(code) ? GATEWAY_RULES[code] : OTHER_METHODS[code]).name;

/** The method of a request, as staff and statements name it. */
export const methodTitle = (code: MethodCode, own?: { title: string } | null): string =>
  isOwnMethod(code) ? (own?.title ?? code) : methodName(code);

/** What a withdrawal asks the player for, each field with its form. */
export function payoutFields(code: PaymentMethod): Record<string, PaymentFormat> {
  if (!isGateway(code)) return OTHER_METHODS[code].fields;
  const { field, format, hasHolder } = GATEWAY_RULES[code].account;
  return { ...(hasHolder && { accountName: 'name' }), [field]: format };
}

const DETAIL_LABELS: Record<string, string> = {
  ifscCode: 'IFSC code',
  upiId: 'UPI ID',
  lastFour: 'Last four digits',
};

/** One of a withdrawal's details, as staff and payout files name it. */
export function detailLabel(field: string, own?: { fields: readonly OwnField[] } | null): string {
  const label = own?.fields.find(({ id }) => id === field)?.label;
  if (label) return label['en'] || (Object.values(label).find(Boolean) ?? field);
  const words = field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return DETAIL_LABELS[field] ?? words.charAt(0).toUpperCase() + words.slice(1);
}
