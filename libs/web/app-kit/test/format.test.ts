import { wholeUnits } from '@pavilion/money';
import { amountFromDecimal, parseTypedAmount } from '@pavilion/money';
import { createFormat } from '../src/format';

const plain = (text: string) => text.replace(/\s/g, ' ');

it.each([
  ['PLAY', 'standard', 'en', '1,234,567.50'],
  ['PLAY', 'standard', 'fr', '1 234 567,50'],
  ['PLAY', 'indian', 'en', '12,34,567.50'],
  ['PLAY', 'indian', 'es', '12.34.567,50'],
  ['INR', 'indian', 'en', '₹12,34,567.50'],
  ['EUR', 'standard', 'it', '1.234.567,50 €'],
  ['USDT', 'standard', 'en', '1,234,567.50 USDT'],
] as const)('writes %s with %s grouping in %s', (currency, digitGrouping, language, text) => {
  expect(plain(createFormat({ currency, digitGrouping }, language).money(1_234_567.5))).toBe(text);
});

it('groups the Indian way as Intl does in English, at every length', () => {
  const { money } = createFormat({ currency: 'PLAY', digitGrouping: 'indian' }, 'en');
  for (let value = -7; value > -1e12; value *= 10) {
    expect(money(value)).toBe(value.toLocaleString('en-IN', { minimumFractionDigits: 2 }));
  }
});

it('signs gains and losses but never zero, and takes exact amounts', () => {
  const { money, signedMoney, odds } = createFormat({ currency: 'PLAY', digitGrouping: 'standard' }, 'en');
  expect([15, -10, 0, -0].map(signedMoney)).toEqual(['+15.00', '-10.00', '0.00', '0.00']);
  expect([money(-0), money(wholeUnits(4_000_000))]).toEqual(['0.00', '4,000,000.00']);
  expect([1.5, 2, 12.5, 1000].map(odds)).toEqual(['1.50', '2.00', '12.5', '1000']);
});

it.each([
  ['de', '1.234,50 €'],
  ['pt-BR', '€ 1.234,50'],
  ['bn', '1,234.50€'],
])('an added language, %s, writes money in its own way and reads it back', (language, text) => {
  const { money, locale } = createFormat({ currency: 'EUR', digitGrouping: 'standard' }, language);
  expect(plain(money(1234.5))).toBe(text);
  expect(parseTypedAmount(money(1234.5), locale)).toEqual({ ok: true, amount: amountFromDecimal('1234.5') });
});
