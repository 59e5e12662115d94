import { sha256 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { createBase58check } from '@scure/base';
import { isValidIBAN } from 'ibantools';
import { holdsCardNumber, isCardNumber } from './cards';

/** Gives the one spelling that is stored and compared, or null if the text is not of this form. */
type Reader = (text: string) => string | null;

const TRON_PREFIX = 0x41;
const TRON_BYTES = 21;
const MAX_NAME_LENGTH = 80;

/** Pasted text brings invisible marks, and people group digits with spaces. */
const unspaced = (text: string): string => text.normalize('NFKC').replace(/[\s\p{Cf}]/gu, '');
const compact = (text: string): string =>
  unspaced(text)
    .replace(/\p{Pd}/gu, '')
    .toUpperCase();

const matching = (form: RegExp, text: string): string | null => {
  const [whole, part] = form.exec(text) ?? [];
  return part ?? whole ?? null;
};

function tronAddress(text: string): string | null {
  const address = unspaced(text);
  try {
    const bytes = createBase58check(sha256).decode(address);
    return bytes.length === TRON_BYTES && bytes[0] === TRON_PREFIX ? address : null;
  } catch {
    return null;
  }
}

/** EIP-55: letters in one case carry no checksum, and mixed ones must be right. */
function bscAddress(text: string): string | null {
  const digits = matching(/^0x([\da-f]{40})$/i, unspaced(text));
  if (digits === null) return null;
  const lower = digits.toLowerCase();
  const hash = bytesToHex(keccak_256(utf8ToBytes(lower)));
  const checked = lower.replace(/[a-f]/g, (letter, at: number) =>
    hash.charAt(at) >= '8' ? letter.toUpperCase() : letter,
  );
  return [lower, digits.toUpperCase(), checked].includes(digits) ? `0x${checked}` : null;
}

function name(text: string): string | null {
  const line = text.replace(/\s+/g, ' ').trim();
  const isPlain = line !== '' && line.length <= MAX_NAME_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(line);
  return isPlain && !holdsCardNumber(line) ? line : null;
}

/** 12 digits for UPI and IMPS, which statements pad with zeros; 16 characters for NEFT and 22 for RTGS. */
function upiReference(text: string): string | null {
  const bare = compact(text).replace(/^(?:(?:UTR|RRN|UPI|IMPS|NEFT|RTGS)(?:REF\.?)?(?:NO)?[.:#/]*)+/, '');
  const isTransfer = /^(?:[A-Z\d]{16}|[A-Z\d]{22})$/.test(bare) && /[A-Z]/.test(bare) && /\d{4}/.test(bare);
  return isTransfer ? bare : matching(/^(?:0{4}|0{10})?(\d{12})$/, bare);
}

export const isIban = (accountNumber: string): boolean => /^[A-Z]{2}/.test(compact(accountNumber));

const READERS = {
  name,
  upiReference,
  walletReference: (text) => matching(/^(?:T[RX][XN]ID[:#]?)?([A-Z\d]{8,12})$/, compact(text)),
  chainReference: (text) => matching(/^(?:0X)?([\dA-F]{64})$/, compact(text))?.toLowerCase() ?? null,
  upiId: (text) => matching(/^[\w.-]{2,64}@[a-z][a-z\d]{1,31}$/, unspaced(text).toLowerCase()),
  bangladeshMobile: (text) => matching(/^(?:\+?88|0088)?(01[3-9]\d{8})$/, compact(text)),
  mobile: (text) => matching(/^\+?\d{7,15}$/, compact(text).replace(/[().]/g, '')),
  tronAddress,
  bscAddress,
  ifsc: (text) => matching(/^[A-Z]{4}0[A-Z\d]{6}$/, compact(text)),
  bankAccount(text) {
    const number = compact(text);
    if (isIban(number)) return isValidIBAN(number) ? number : null;
    return matching(/^\d{9,18}$/, number);
  },
  cardNumber: (text) => (isCardNumber(compact(text)) ? compact(text) : null),
  month: (text) => matching(/^0?([1-9]|1[0-2])$/, compact(text)),
  year: (text) => matching(/^20\d\d$/, compact(text).replace(/^\d\d$/, '20$&')),
} satisfies Record<string, Reader>;

export type PaymentFormat = keyof typeof READERS;

export const readFormat = (format: PaymentFormat, text: string): string | null => READERS[format](text);
