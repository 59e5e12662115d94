import { PLAY_CURRENCY } from '@pavilion/contract';
import { type Amount, amountToNumber } from '@pavilion/money';
import type { Brand } from './brand';

type Money = number | Amount;
type Moment = string | number | Date;

export interface Format {
  /** For `Intl` and `parseTypedAmount`. It names the currency too, so that a typed sign can be checked. */
  locale: string;
  /** Two decimals, with the currency's sign. Play money has none. */
  money(value: Money): string;
  /** The same, with a plus before a gain. */
  signedMoney(value: Money): string;
  /** Short enough for a price cell: 950, 12K. */
  compact(value: Money): string;
  number(value: number, maximumFractionDigits?: number): string;
  /** Decimal odds: 1.50, 12.5, 100. */
  odds(value: number): string;
  date(moment: Moment): string;
  time(moment: Moment): string;
  dateTime(moment: Moment): string;
}

const LOCALES: Record<string, string> = { en: 'en-GB', fr: 'fr-FR', it: 'it-IT', es: 'es-ES' };

/** Regroups digits as 12,34,567 and keeps the language's own marks, since only English has such a locale. */
function groupedTheIndianWay(parts: Intl.NumberFormatPart[]): string {
  const mark = parts.find(({ type }) => type === 'group')?.value ?? '';
  const digits = parts.map(({ type, value }) => (type === 'integer' ? value : '')).join('');
  const first = parts.findIndex(({ type }) => type === 'integer');
  return parts
    .map(({ type, value }, index) => {
      if (index === first) return digits.replace(/\B(?=(\d\d)*\d{3}$)/g, mark);
      return type === 'integer' || type === 'group' ? '' : value;
    })
    .join('');
}

export function createFormat(brand: Pick<Brand, 'currency' | 'digitGrouping'>, language: string): Format {
  const { currency } = brand;
  const isIndian = brand.digitGrouping === 'indian';
  // Scores, prices and typed amounts are in Latin digits, so every other figure is too.
  const locale = isIndian && language === 'en' ? 'en-IN' : (LOCALES[language] ?? `${language}-u-nu-latn`);

  function numbers(options: Intl.NumberFormatOptions, suffix = ''): (value: Money) => string {
    let format: Intl.NumberFormat | undefined;
    return (value) => {
      format ??= new Intl.NumberFormat(locale, { useGrouping: true, ...options });
      // Adding zero turns −0 into 0.
      const figure = (typeof value === 'bigint' ? amountToNumber(value) : value) + 0;
      return (isIndian ? groupedTheIndianWay(format.formatToParts(figure)) : format.format(figure)) + suffix;
    };
  }

  function moments(options: Intl.DateTimeFormatOptions): (moment: Moment) => string {
    let format: Intl.DateTimeFormat | undefined;
    return (moment) => (format ??= new Intl.DateTimeFormat(locale, options)).format(new Date(moment));
  }

  // Intl knows three-letter codes only, so a longer one such as USDT follows the figure.
  const hasSign = currency.length === 3;
  const suffix = hasSign || currency === PLAY_CURRENCY ? '' : `\u00a0${currency}`;
  const cents = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const money: Intl.NumberFormatOptions = { ...cents, ...(hasSign && { style: 'currency', currency }) };
  const shortOdds = numbers({ ...cents, useGrouping: false });
  const longOdds = numbers({ maximumFractionDigits: 2, useGrouping: false });
  const byDigits: Format['money'][] = [];

  return {
    locale: `${locale}${language in LOCALES ? '-u' : ''}-cu-${currency}`,
    money: numbers(money, suffix),
    signedMoney: numbers({ ...money, signDisplay: 'exceptZero' }, suffix),
    compact: numbers({ notation: 'compact' }),
    number: (value, maximumFractionDigits = 2) =>
      (byDigits[maximumFractionDigits] ??= numbers({ maximumFractionDigits }))(value),
    odds: (value) => (value < 10 ? shortOdds(value) : longOdds(value)),
    date: moments({ dateStyle: 'medium' }),
    time: moments({ timeStyle: 'short' }),
    dateTime: moments({ dateStyle: 'medium', timeStyle: 'short' }),
  };
}
