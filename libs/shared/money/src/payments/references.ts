import { asciiDigits } from '../digits';
import { compact, matching } from './compact';

const NOUN = 'UTR|RRN|UPI|IMPS|NEFT|RTGS|BANK|TXN|TRANSACTION|REF(?:ERENCE)?';
const NUMBER = 'NUMBER|NUM|NO|ID';
/** No part of a label may pass for the start of a reference, but `IDIB` and `NOSC` are banks. */
const LABELLED = new RegExp(
  `^(?:(?:${NOUN})[.:#/]*(?:(?:${NUMBER})[.:#/]*)?)*(?!${NOUN}|NUM|(?:NO|ID)\\d)([A-Z\\d]+)$`,
);
const IN_A_MESSAGE = new RegExp(
  `\\b(?:UTR|RRN|REF(?:ERENCE)?)[\\s.:#-]*(?:(?:${NUMBER})[\\s.:#-]*)?(\\d{12,})\\b(?! ?\\d)`,
  'gi',
);
const LENGTHS = [8, 9, 10, 11, 12, 16, 22];

function unpadded(bare: string): string | null {
  if (!/[A-Z]/.test(bare)) return matching(/^0*(\d{12})$/, bare);
  const transfer = matching(/^0*([A-Z\d]{16})$/, bare) ?? matching(/^0*([A-Z\d]{22})$/, bare);
  return transfer && /\d{4}/.test(transfer) ? transfer : null;
}

/** 12 digits for UPI and IMPS, 16 characters for NEFT and 22 for RTGS. Statements pad them with zeros. */
export function upiReference(text: string): string | null {
  const whole = compact(text);
  const bare = matching(LABELLED, whole) ?? '';
  // `ID` was the start of the bank's code, if the rest is too short without it.
  const read =
    unpadded(bare) ?? (/^[A-Z]{2}/.test(bare) && whole.endsWith(`ID${bare}`) ? unpadded(`ID${bare}`) : null);
  if (read) return read;
  const named = new Set(
    [...asciiDigits(text).matchAll(IN_A_MESSAGE)].map(([, digits = '']) => unpadded(digits)),
  );
  return named.size === 1 ? ([...named][0] ?? null) : null;
}

export function walletReference(text: string): string | null {
  const bare = compact(text).replace(/^(?:T[RX][XN]|TRANSACTION)(?:ID|NO|NUMBER)[.:#]*/, '');
  // Digits alone keep their zeros, since they may be a UPI reference too.
  return matching(/^0+(?=\d*[A-Z])([A-Z\d]{10})$/, bare) ?? matching(/^[A-Z\d]{8,12}$/, bare);
}

/** Also behind a label, or at the end of an explorer's address. */
export const chainReference = (text: string): string | null =>
  matching(/^(?:.*[/:#]|TXN?ID|[A-Z]*HASH)?(?:0X)?([\dA-F]{64})\/?$/, compact(text))?.toLowerCase() ?? null;

/** Every way in which the same payment can be on record, with more or fewer zeros in front. */
export function paddingsOf(reference: string): string[] {
  if (!LENGTHS.includes(reference.length)) return [reference];
  const bare = reference.replace(/^0+/, '');
  return LENGTHS.filter((length) => length >= bare.length).map((length) => bare.padStart(length, '0'));
}
