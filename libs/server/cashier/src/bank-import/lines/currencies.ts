import { LOST } from '../layout/spelling';

const SIGNS: Readonly<Record<string, string>> = {
  '₹': 'INR',
  RS: 'INR',
  RUPEES: 'INR',
  '৳': 'BDT',
  TK: 'BDT',
  TAKA: 'BDT',
  '€': 'EUR',
  EURO: 'EUR',
  EUROS: 'EUR',
  '£': 'GBP',
  $: 'USD',
};
const COINS = ['USDT', 'USDC', 'BUSD', 'BNB', 'TRX', 'ETH', 'BTC'];
const CODES = new Set([...Intl.supportedValuesOf('currency'), ...COINS]);
/** Many codes are also words or initials, such as ALL, TOP and TRX, so running text is searched for these only. */
const PLAIN_CODES = 'inr|bdt|eur|gbp|usd[tc]?|chf|aed|sgd|aud|cad|jpy|pln|sek|nok|dkk|czk|huf|pkr|npr|lkr';
const NAMED = new RegExp(`\\p{Sc}|(?<!\\p{L})(?:${PLAIN_CODES}|rs|rupees|tk|taka|euros?)(?!\\p{L})`, 'giu');
/** Any code, where it stands in brackets or at either end. */
const SET_APART = /(?<=[([])[A-Z]{3,4}(?=[)\]])|^[A-Z]{3,4}(?= ?[-+\d])|(?<=[\d _])[A-Z]{3,4}$/g;
/** A lost character that is neither in a word nor inside a figure was most likely a currency sign. */
const LOST_SIGN = new RegExp(`(?<![\\p{L}${LOST}])${LOST}+(?![\\p{L}${LOST}])`, 'u');

const codeOf = (name: string): string => SIGNS[name.toUpperCase()] ?? name.toUpperCase();

export const isCurrency = (cell: string): boolean => CODES.has(codeOf(cell));

/** The currencies that a heading, a figure or a title names. LOST stands for one whose sign did not survive. */
export function currenciesIn(text: string): string[] {
  const apart = (text.match(SET_APART) ?? []).filter((code) => CODES.has(code));
  const named = [...apart, ...(text.match(NAMED) ?? [])].map(codeOf);
  const hasLostSign = named.length === 0 && LOST_SIGN.test(text.replace(/(?<=\d)\ufffd(?=\d)/g, ''));
  return hasLostSign ? [LOST] : [...new Set(named)];
}

const SUM_WITH_CENTS =
  /(?:\p{Sc}|\b[A-Z]{3,4}) ?[\d.,]{1,20}[.,]\d\d\b|\d[.,]\d\d ?(?:\p{Sc}|[A-Z]{3,4}\b)/gu;

/** Only beside a sum with its cents, as `EUR 500.00`: a narration is full of initials that are also codes. */
export const currenciesOfSumsIn = (narration: string): string[] =>
  (narration.match(SUM_WITH_CENTS) ?? []).flatMap(currenciesIn);

/** `Amount in INR`, `AmountINR` and `Rs. 500` without their currency. */
export const withoutCurrency = (text: string): string =>
  text
    .replace(/(?<=[a-z])(?=(?:INR|BDT|EUR|GBP|USDT?)$)/, ' ')
    .replace(SET_APART, (code) => (CODES.has(code) ? '¤' : code))
    .replace(NAMED, '¤')
    .replace(
      /(?:(?<=(?:amount|amt|credit|debit|balance|montant|importo|importe|betrag)s?\.? \(?)(?:in|en) )?¤\.?/gi,
      '',
    );

/** A cell of a currency column. Anyone can name a token, so only Tether's own spellings count as USDT. */
export function currencyOfCell(written: string): string {
  if (/^(?:USDT|Tether(?: USD)?(?: ?\(USDT\))?|USDT[- ]\(?(?:TRC|BEP)-?20\)?)$/.test(written)) return 'USDT';
  const code = codeOf(written.replace(/\.$/, ''));
  return code !== 'USDT' && CODES.has(code) ? code : written;
}
