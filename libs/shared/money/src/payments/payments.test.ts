import fc from 'fast-check';
import { amount, amountFromDecimal, amountToDecimal, CENT } from '..';
import {
  creditFor,
  exactFromAmount,
  exactFromDecimal,
  exactToDecimal,
  formatExact,
  parseTypedSum,
  holdsCardNumber,
  isCardCurrent,
  type PaymentFormat,
  payoutFor,
  type Rate,
  rateFromNumber,
  rateToNumber,
  readFields,
  readFormat,
} from '.';

const HASH = 'ab'.repeat(32);
const BSC = '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed';

test.each<[PaymentFormat, string, string | null]>([
  ['upiReference', ' UTR: 1234 5678 9012\u200b', '123456789012'],
  ['upiReference', '12345678901', null],
  ['walletReference', 'TrxID 9ab7-c2d1ef', '9AB7C2D1EF'],
  ['walletReference', 'ABC1234', null],
  ['walletReference', 'ABC1234567890', null],
  ['chainReference', `0x${HASH.toUpperCase()}`, HASH],
  ['chainReference', HASH.slice(1), null],
  ['tronAddress', ' TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t', 'TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t'],
  ['tronAddress', 'TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6u', null],
  ['tronAddress', '1A1zP1eP5QGefi2DMPTfTL5SLmv7DivfNa', null],
  ['bscAddress', BSC, BSC],
  ['bscAddress', BSC.toLowerCase(), BSC],
  ['bscAddress', BSC.replace(/d$/, 'D'), null],
  ['ifsc', 'hdfc 0001234', 'HDFC0001234'],
  ['ifsc', 'HDFC1001234', null],
  ['bankAccount', 'gb82 west 1234 5698 7654 32', 'GB82WEST12345698765432'],
  ['bankAccount', 'GB82WEST12345698765433', null],
  ['bankAccount', '0012 3456 7890', '001234567890'],
  ['cardNumber', '4242-4242 4242 4242', '4242424242424242'],
  ['cardNumber', '4242424242424241', null],
  ['bangladeshMobile', '+880 1712-345678', '01712345678'],
  ['upiId', 'Asha.Rao@PayTM', 'asha.rao@paytm'],
  ['name', '  =Asha   Rao ', '=Asha Rao'],
  ['name', '4242 4242 4242 4242', null],
  ...[
    'UPI Ref No: 412345678901',
    'UPI Ref. No.: 4123 4567 8901.',
    'UPI transaction ID\n412345678901',
    'Bank Reference Number - 412345678901',
    '(UPI Ref ID 412345678901)',
    'UPI Ref No: 00412345678901',
    '000000412345678901',
    '४१२३४५६७८९०१',
    'Rs.500 paid to shop@bank on 02-06-30. UPI Ref No 412345678901. Not you? Call 18001234567',
  ].map((typed): [PaymentFormat, string, string] => ['upiReference', typed, '412345678901']),
  ['upiReference', '0000012345678901', '012345678901'],
  ['upiReference', '000000SBIN130152000123', 'SBIN130152000123'],
  ['upiReference', 'UTR: 00HDFCR52030060112345678', 'HDFCR52030060112345678'],
  ['upiReference', 'UTR IDIBN30152000123', 'IDIBN30152000123'],
  ['upiReference', 'UPI Ref 4123456789012', null],
  ['upiReference', 'UTR No 41234567890123', null],
  ['upiReference', 'UTR 412345678901 or UTR 412345678902', null],
  ['walletReference', 'Transaction ID: 00009AB7C2D1EF.', '9AB7C2D1EF'],
  ['walletReference', '001234567890', '001234567890'],
  ['chainReference', `TxID ${HASH}`, HASH],
  ['chainReference', `https://explorer.invalid/tx/0x${HASH}`, HASH],
  ['chainReference', `${HASH}ab`, null],
  ['bscAddress', `Address: ${BSC}`, BSC],
  ['bankAccount', 'IBAN NL91 ABNA 0417 1643 00', 'NL91ABNA0417164300'],
  ['bankAccount', 'IBAN: NL91.ABNA.0417.1643.00', 'NL91ABNA0417164300'],
  ['bankAccount', 'IBAN NL91 ABNA 0417 1643 01', null],
  ['bankAccount', 'A/c No.: ००१२३४५६७८९०', '001234567890'],
  ['ifsc', 'IFSC Code: HDFCO001234', 'HDFC0001234'],
  ['cardNumber', 'Card no. ٤٢٤٢ ٤٢٤٢ ٤٢٤٢ ٤٢٤٢', '4242424242424242'],
  ['bangladeshMobile', 'bKash: (+880) ১৭১২-৩৪৫৬৭৮', '01712345678'],
  ['mobile', 'Tel. +33 (6) 12.34.56.78', '+33612345678'],
  ['upiId', 'UPI ID: ९८७६५४३२१०@paytm', '9876543210@paytm'],
  ['name', '\u202aAsha Rao\u200b', 'Asha Rao'],
  ['name', '\u200d', null],
  ['name', '४२४२ ४२४२ ४२४२ ४२४२', null],
  ['month', '०९', '9'],
  ['month', '09', '9'],
  ['month', '13', null],
  ['year', '31', '2031'],
])('reads the %s "%s" as %s', (format, typed, expected) => expect(readFormat(format, typed)).toBe(expected));

test('finds a card number in free text, and leaves references alone', () => {
  expect(holdsCardNumber('paid from 4242-4242-4242-4242 today')).toBe(true);
  expect(holdsCardNumber('UTR 501800000009 is not in the statement')).toBe(false);
});

test('a card lasts through its month', () => {
  const now = new Date('2030-06-30T23:00:00Z');
  expect([isCardCurrent(6, 2030, now), isCardCurrent(5, 2030, now)]).toEqual([true, false]);
});

test('a rate has eight decimals, and conversions round down', () => {
  const rate = rateFromNumber(83.125)!;
  expect(amountToDecimal(creditFor(exactFromDecimal('10.01')!, rate))).toBe('832.08');
  expect(amountToDecimal(payoutFor(amountFromDecimal('1000')!, rate))).toBe('12.03');
  expect(rateToNumber(rateFromNumber(1e-8)!)).toBe(1e-8);
  expect([0, -1, 1e-9, 0.123456789, 1e6, NaN].map(rateFromNumber)).toEqual(Array(6).fill(null));
});

test('money sent in and straight out again never grows', () => {
  fc.assert(
    fc.property(fc.bigInt(1n, 400_000_000n), fc.bigInt(1n, 10n ** 14n - 1n), (cents, scaled) => {
      const [paid, rate] = [amount(cents * CENT), scaled as Rate];
      return payoutFor(creditFor(exactFromAmount(paid), rate), rate) <= paid;
    }),
    { seed: 1 },
  );
});

test.each([
  ['en', '19.987', '19.987'],
  ['en', '19,987', '19987'],
  ['en', '1.500', 'ambiguous'],
  ['fr', '19,987', '19.987'],
  ['fr', '19.987', 'ambiguous'],
  ['fr', '19.9870', '19.987'],
  ['fr', '1 019.987654', '1019.987654'],
  ['it', '1.500', '1500'],
  ['en', '19.9876543', 'too_many_decimals'],
])('in %s, %s of a token with six decimals is %s', (locale, typed, expected) => {
  const read = parseTypedSum(typed, locale, 6);
  expect(read.ok ? exactToDecimal(read.sum) : read.reason).toBe(expected);
});

test('a sum is shown with all of its decimals', () => {
  expect(formatExact('1019.987654321098765432', 'it')).toBe('1.019,987654321098765432');
  expect(formatExact('1000.5', 'en')).toBe('1,000.50');
});

test('behind its label, an IBAN needs no IFSC code and an account number does', () => {
  const formats = { accountNumber: 'bankAccount', ifscCode: 'ifsc' } as const;
  expect(readFields(formats, { accountNumber: 'IBAN NL91 ABNA 0417 1643 00' }).problems).toEqual({});
  expect(readFields(formats, { accountNumber: 'Account 001234567890' }).problems).toEqual({
    ifscCode: 'ifsc',
  });
});
