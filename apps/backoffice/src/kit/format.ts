import { PLAY_CURRENCY } from '@pavilion/contract';

/** For `Intl` and `parseTypedAmount`. */
export const LOCALE = 'en-GB';

type Moment = string | number | Date;

const cents = { minimumFractionDigits: 2, maximumFractionDigits: 5 };
const plain = new Intl.NumberFormat(LOCALE, cents);
const signed = new Intl.NumberFormat(LOCALE, { ...cents, signDisplay: 'exceptZero' });
const dates = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium' });
const dateTimes = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });

const unit = (currency?: string): string =>
  currency && currency !== PLAY_CURRENCY ? `\u00a0${currency}` : '';

/** Staff see several currencies, so each is named by its code. Play money has none. */
export const formatMoney = (value: number, currency?: string): string =>
  plain.format(value + 0) + unit(currency);
export const formatSignedMoney = (value: number, currency?: string): string =>
  signed.format(value) + unit(currency);
export const formatNumber = (value: number): string => value.toLocaleString(LOCALE);
export const formatDate = (moment: Moment): string => dates.format(new Date(moment));
export const formatDateTime = (moment: Moment): string => dateTimes.format(new Date(moment));

const zoned = new Map<string, Intl.DateTimeFormat>();

/** With the zone's name, unless its clocks agree with the reader's. */
export function formatDateTimeIn(moment: Moment, timeZone: string): string {
  const format =
    zoned.get(timeZone) ??
    new Intl.DateTimeFormat(LOCALE, {
      timeZone,
      day: 'numeric',
      month: 'short',
      year: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      timeZoneName: 'short',
    });
  zoned.set(timeZone, format);
  const [there, here] = [format.format(new Date(moment)), formatDateTime(moment)];
  return there.startsWith(here) ? here : there;
}

/** `responsible_gaming` becomes `Responsible gaming`. */
export const inWords = (code: string): string =>
  code.charAt(0).toUpperCase() + code.slice(1).toLowerCase().replaceAll('_', ' ');

export const optionsOf = <Value extends string>(
  values: readonly Value[],
  labels?: Record<Value, string>,
): { value: Value; label: string }[] =>
  values.map((value) => ({ value, label: labels?.[value] ?? inWords(value) }));

export const brandOptions = (
  brands: readonly { id: string; name: string }[],
): { value: string; label: string }[] => brands.map(({ id, name }) => ({ value: id, label: name }));

const regions = new Intl.DisplayNames(LOCALE, { type: 'region' });
export const countryName = (code: string): string => regions.of(code) ?? code;

/** A brand's site, which the server answers for on the console's own port. */
export const siteAddress = (host: string): string =>
  `${location.protocol}//${host}${location.port && `:${location.port}`}`;
