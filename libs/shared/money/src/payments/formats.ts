import { sha256 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { createBase58check } from '@scure/base';
import { isValidBIC, isValidIBAN } from 'ibantools';
import { holdsCardNumber, isCardNumber } from './cards';
import { compact, matching, unspaced } from './compact';
import { chainReference, upiReference, walletReference } from './references';

/** Gives the one spelling that is stored and compared, or null if the text is not of this form. */
type Reader = (text: string) => string | null;

const TRON_PREFIX = 0x41;
const TRON_BYTES = 21;
const MAX_NAME_LENGTH = 80;

/** What a bank's page or a wallet prints in front of each detail, and is copied with it. */
const LABELS = {
  address: /^(?:wallet)?address:?/i,
  upiId: /^(?:upi(?:id)?|vpa):/i,
  mobile: /^(?:MOBILE|MOB|PHONE|TEL|BKASH|NAGAD)(?:NUMBER|NO)?:?/,
  ifsc: /^IFSC?(?:CODE)?:?(?=.{11}$)/,
  account: /^(?:IBAN|ACCOUNT|ACCT?|A\/C)(?:NUMBER|NO)?[:#]?/,
  bic: /^(?:BIC|SWIFT)(?:\/?(?:BIC|SWIFT))?(?:CODE)?:?/,
  card: /^CARD(?:NUMBER|NO)?:?/,
};

const numberAfter = (label: RegExp, text: string): string =>
  compact(text).replace(/[().]/g, '').replace(label, '');

function tronAddress(text: string): string | null {
  const address = unspaced(text).replace(LABELS.address, '');
  try {
    const bytes = createBase58check(sha256).decode(address);
    return bytes.length === TRON_BYTES && bytes[0] === TRON_PREFIX ? address : null;
  } catch {
    return null;
  }
}

/** The address of the first 20 of these bytes. */
export const tronAddressOf = (bytes: Uint8Array): string =>
  createBase58check(sha256).encode(Uint8Array.of(TRON_PREFIX, ...bytes.subarray(0, TRON_BYTES - 1)));

/** EIP-55: letters in one case carry no checksum, and mixed ones must be right. */
function bscAddress(text: string): string | null {
  const digits = matching(/^0x([\da-f]{40})$/i, unspaced(text).replace(LABELS.address, ''));
  if (digits === null) return null;
  const lower = digits.toLowerCase();
  const hash = bytesToHex(keccak_256(utf8ToBytes(lower)));
  const checked = lower.replace(/[a-f]/g, (letter, at: number) =>
    hash.charAt(at) >= '8' ? letter.toUpperCase() : letter,
  );
  return [lower, digits.toUpperCase(), checked].includes(digits) ? `0x${checked}` : null;
}

function name(text: string): string | null {
  // The two joiners are part of how Indian scripts are spelled.
  const line = text
    .replace(/(?![\u200c\u200d])\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const isPlain = unspaced(line) !== '' && line.length <= MAX_NAME_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(line);
  return isPlain && !holdsCardNumber(line) ? line : null;
}

export const isIban = (accountNumber: string): boolean =>
  /^[A-Z]{2}/.test(numberAfter(LABELS.account, accountNumber));

function iban(text: string): string | null {
  const number = numberAfter(LABELS.account, text);
  return isValidIBAN(number) ? number : null;
}

/** The label is tried first, and the whole text next, since a bank's own code may begin with `BIC`. */
const bic = (text: string): string | null =>
  [numberAfter(LABELS.bic, text), compact(text)].find(isValidBIC) ?? null;

const READERS = {
  name,
  text: name,
  iban,
  bic,
  email: (text) => matching(/^[^@\p{C}]{1,64}@[a-z\d-]+(?:\.[a-z\d-]+)+$/u, unspaced(text).toLowerCase()),
  upiReference,
  walletReference,
  chainReference,
  upiId: (text) =>
    matching(/^[\w.-]{2,64}@[a-z][a-z\d]{1,31}$/, unspaced(text).replace(LABELS.upiId, '').toLowerCase()),
  bangladeshMobile: (text) => matching(/^(?:\+?88|0088)?(01[3-9]\d{8})$/, numberAfter(LABELS.mobile, text)),
  mobile: (text) => matching(/^\+?\d{7,15}$/, numberAfter(LABELS.mobile, text)),
  tronAddress,
  bscAddress,
  // The fifth character is always a zero, which people take for a letter.
  ifsc: (text) =>
    matching(/^[A-Z]{4}0[A-Z\d]{6}$/, numberAfter(LABELS.ifsc, text).replace(/(?<=^.{4})O/, '0')),
  bankAccount(text) {
    const number = numberAfter(LABELS.account, text);
    return isIban(number) ? iban(number) : matching(/^\d{9,18}$/, number);
  },
  cardNumber(text) {
    const number = numberAfter(LABELS.card, text);
    return isCardNumber(number) ? number : null;
  },
  month: (text) => matching(/^0?([1-9]|1[0-2])$/, compact(text)),
  year: (text) => matching(/^20\d\d$/, compact(text).replace(/^\d\d$/, '20$&')),
} satisfies Record<string, Reader>;

export type PaymentFormat = keyof typeof READERS;

export const readFormat = (format: PaymentFormat, text: string): string | null => READERS[format](text);
