/** How people write a currency, besides its code and the sign that `Intl` knows. */
const SPELLINGS: Readonly<Record<string, string>> = {
  INR: 'rs|₨|rupees?|रु|रू|रुपये|रुपए',
  BDT: 'tk|taka|টাকা',
  EUR: 'euros?',
  USDT: '\\$|₮',
};
// Not every code: `5 lak` is no sum in Lao kip.
const KNOWN = ['\\p{Sc}', 'inr|bdt|eur|gbp|usdt?', ...Object.values(SPELLINGS)].join('|');

/** Parts `Rs. 500/-` into its figure and its signs. A point straight after a word belongs to the word. */
export function splitSigns(text: string, currency = ''): { figure: string; signs: string[] } {
  const sign = currency ? `${currency}|${KNOWN}` : KNOWN;
  const form = new RegExp(
    `^(?:(${sign})(?![\\p{L}\\p{M}])(?:(?<!\\p{Sc})\\.|\\.(?= ))? ?)?(.*?)(?: ?/[=\\p{Pd}])?(?: ?(${sign})\\.?)?$`,
    'iu',
  );
  const [, before, figure = text, after] = form.exec(text) ?? [];
  return { figure, signs: [before, after].filter((each) => each !== undefined) };
}

/** Play money has no sign of its own, and stands in for whichever currency the player thinks in. */
export function isSignOf(currency: string, sign: string): boolean {
  if (currency === 'PLAY' || new RegExp(`^(?:${currency}|${SPELLINGS[currency] ?? ''})$`, 'iu').test(sign))
    return true;
  if (currency.length !== 3) return false;
  const zero = (0).toLocaleString('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' });
  return zero.replace(/[\d.\s]/g, '').toLowerCase() === sign.toLowerCase();
}
