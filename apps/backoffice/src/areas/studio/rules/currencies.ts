import { PLAY_CURRENCY } from '@pavilion/contract';
import { LOCALE } from '../../../kit';

const names = new Intl.DisplayNames(LOCALE, { type: 'currency' });

/** Those that are in no list of the browser's. */
const OTHERS: Partial<Record<string, string>> = {
  [PLAY_CURRENCY]: 'Play chips, with no sign',
  USDT: 'Tether (USDT)',
};

export const currencyName = (code: string): string =>
  OTHERS[code] ?? (code.length === 3 ? `${names.of(code)} (${code})` : code);

export const currencyOptions = (chosen: string): { value: string; label: string }[] =>
  [...new Set([chosen, ...Object.keys(OTHERS), ...Intl.supportedValuesOf('currency')])]
    .map((value) => ({ value, label: currencyName(value) }))
    .sort(
      (a, b) =>
        Number(b.value === PLAY_CURRENCY) - Number(a.value === PLAY_CURRENCY) ||
        a.label.localeCompare(b.label, LOCALE),
    );
