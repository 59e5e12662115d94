import fc from 'fast-check';
import {
  amount,
  amountFromDecimal,
  amountFromNumber,
  amountFromWire,
  amountToDecimal,
  amountToNumber,
  asciiDigits,
  ceilToCent,
  parseTypedAmount,
  roundToCent,
} from '.';

const of = (text: string) => amountFromDecimal(text)!;

test('a JSON number survives the trip through an amount', () => {
  fc.assert(
    fc.property(
      fc.bigInt(-(10n ** 15n) + 1n, 10n ** 15n - 1n),
      (minor) => amountFromNumber(amountToNumber(amount(minor))) === minor,
    ),
    { seed: 1 },
  );
});

test('refuses numbers that an amount cannot hold exactly', () => {
  for (const value of [NaN, Infinity, 0.1 + 0.2, 1e-7, 1e21, 0.000001])
    expect(amountFromNumber(value)).toBeNull();
  expect(amountFromWire(0.1 + 0.2)).toBe(30_000n);
});

test.each([
  ['0.005', '0.01'],
  ['-0.005', '-0.01'],
  ['0.00499', '0'],
  ['-1.23499', '-1.23'],
  ['2.675', '2.68'],
])('rounds %s half away from zero to %s', (exact, rounded) => {
  expect(amountToDecimal(roundToCent(of(exact)))).toBe(rounded);
});

test('divides before it rounds, not after', () => expect(roundToCent(of('0.01499'), 3n)).toBe(0n));

test.each([
  ['0.00001', '0.01'],
  ['0.01', '0.01'],
  ['-0.019', '-0.01'],
])('rounds %s up to %s', (exact, rounded) => {
  expect(amountToDecimal(ceilToCent(of(exact)))).toBe(rounded);
});

test.each([
  ['en', ' 12.5 ', '12.5'],
  ['en', '12,5', '12.5'],
  ['en', '.5', '0.5'],
  ['en', '10.', '10'],
  ['en', '1,000', '1000'],
  ['en', '1,000.50', '1000.5'],
  ['en', '1,00,000', '100000'],
  ['en', '1.000,50', '1000.5'],
  ['fr', '1\u202f000,50', '1000.5'],
  ['it', '1.000', '1000'],
  ['es', '1.234.567,8', '1234567.8'],
  ['en', '1.000', 'ambiguous'],
  ['fr', '1,000', 'ambiguous'],
  ['en', '1000,000', 'ambiguous'],
  ['it', '1000.000', 'ambiguous'],
  ['fr', '1,000.50', '1000.5'],
  ['es', '1,00,000', '100000'],
  ['en', '1 000,50', '1000.5'],
  ['en', '0.125', 'too_many_decimals'],
  ['en', '1,2,3', 'not_a_number'],
  ['en', '1 0', 'not_a_number'],
  ['en', '-5', 'not_a_number'],
  ['en', '1e3', 'not_a_number'],
  ['en', '  ', 'empty'],
  ['en', '५००', '500'],
  ['en', '১,০০,০০০.৫০', '100000.5'],
  ['it', '\u200f١٬٢٣٤٫٥', '1234.5'],
  ['it', '١٫٥٠٠', 'ambiguous'],
  ['fr', '۱۲٫۵', '12.5'],
  ['en', '１，０００．５０', '1000.5'],
  ['en', '5²', 'not_a_number'],
  ['en', '500/-', '500'],
  ['en', '₹500', 'not_a_number'],
  ['en-IN-u-cu-INR', '₹500', '500'],
  ['en-IN-u-cu-INR', '$500', 'other_currency'],
])('in %s, reads "%s" as %s', (locale, typed, expected) => {
  const read = parseTypedAmount(typed, locale);
  expect(read.ok ? amountToDecimal(read.amount) : read.reason).toBe(expected);
});

test.each([
  ['INR', '₹ 1,00,000.50', '100000.5'],
  ['INR', 'Rs. 500', '500'],
  ['INR', 'rs.50/-', '50'],
  ['INR', '₹.50', '0.5'],
  ['INR', '500 /= INR', '500'],
  ['INR', '500 rupees', '500'],
  ['INR', 'रु. ५००', '500'],
  ['INR', '५०० रुपये', '500'],
  ['PKR', 'Rs 500', '500'],
  ['EUR', 'euros 5', '5'],
  ['BDT', '৳৫০০', '500'],
  ['EUR', '12,50\u00a0€', '12.5'],
  ['CHF', "CHF 1'000", '1000'],
  ['USDT', '20 usdt', '20'],
  ['PLAY', '₹500', '500'],
  ['PLAY', '500 €', '500'],
  ['INR', '€500', 'other_currency'],
  ['INR', '₹500 USD', 'other_currency'],
  ['EUR', 'Rs. 500', 'other_currency'],
  ['USD', '20 USDT', 'other_currency'],
  ['INR', '₹', 'not_a_number'],
  ['INR', '-₹500', 'not_a_number'],
  ['INR', '500/2', 'not_a_number'],
  ['PLAY', '5 lak', 'not_a_number'],
  ['PLAY', '5k', 'not_a_number'],
])('where the money is %s, reads "%s" as %s', (currency, typed, expected) => {
  const read = parseTypedAmount(typed, 'en', currency);
  expect(read.ok ? amountToDecimal(read.amount) : read.reason).toBe(expected);
});

test('reads the digits of every script that Intl can write', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) => (9876543210).toLocaleString('en', { numberingSystem, useGrouping: false }))
    .filter((digits) => /^\p{Nd}+$/u.test(digits));
  expect(written.length).toBeGreaterThan(50);
  expect(new Set(written.map(asciiDigits))).toEqual(new Set(['9876543210']));
});
