import { type PaymentFormat, tronAddressOf } from '@pavilion/money/payments';
import type { TextFieldProps } from '@pavilion/ui-kit';

interface FormatLook {
  /** Drawn afresh, since a reference is credited once, and players who share an account have their payouts held. */
  sample(): string;
  readonly keyboard?: Partial<TextFieldProps>;
  readonly hasHint?: true;
}

const CAPITALS = { autoCapitalize: 'characters' } as const;
const PHONE = { inputMode: 'tel' } as const;
const ofCard = (autoComplete: string): Partial<TextFieldProps> => ({ inputMode: 'numeric', autoComplete });

const drawn = (length: number, letters: string): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    letters.charAt(byte % letters.length),
  ).join('');

const digits = (length: number): string => drawn(length, '0123456789');

/** At the bank of the standard's own example. */
function sampleIban(): string {
  const account = `123456${digits(8)}`;
  // WEST, the account, and then GB00, with letters counted from A as 10.
  const check = 98n - (BigInt(`32142829${account}161100`) % 97n);
  return `GB${String(check).padStart(2, '0')}WEST${account}`;
}

export const FORMATS: Record<PaymentFormat, FormatLook> = {
  upiReference: { sample: () => `9${digits(11)}`, keyboard: CAPITALS, hasHint: true },
  walletReference: {
    sample: () => `S${drawn(9, 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789')}`,
    keyboard: CAPITALS,
    hasHint: true,
  },
  chainReference: { sample: () => drawn(64, '0123456789abcdef'), hasHint: true },
  name: { sample: () => 'Sample Player', keyboard: { autoCapitalize: 'words' } },
  text: { sample: () => `Sample ${digits(6)}` },
  iban: { sample: sampleIban, keyboard: CAPITALS },
  bic: { sample: () => 'SMPLGB20', keyboard: CAPITALS },
  email: { sample: () => `sample${digits(6)}@example.com`, keyboard: { inputMode: 'email' } },
  upiId: { sample: () => `sample${digits(6)}@sample`, keyboard: { inputMode: 'email' } },
  bangladeshMobile: { sample: () => `0170000${digits(4)}`, keyboard: PHONE },
  mobile: { sample: () => `+3363998${digits(4)}`, keyboard: PHONE },
  tronAddress: { sample: () => tronAddressOf(crypto.getRandomValues(new Uint8Array(20))), hasHint: true },
  bscAddress: { sample: () => `0x${digits(40)}`, hasHint: true },
  ifsc: { sample: () => 'SMPL0000001', keyboard: CAPITALS },
  bankAccount: { sample: () => `00${digits(6)}6789` },
  cardNumber: { sample: () => '4242 4242 4242 4242', keyboard: ofCard('cc-number'), hasHint: true },
  month: { sample: () => '12', keyboard: ofCard('cc-exp-month') },
  year: { sample: () => String(new Date().getFullYear() + 5), keyboard: ofCard('cc-exp-year') },
};

const BY_FIELD: Record<string, () => string> = {
  bankName: () => 'Sample Bank',
  branch: () => 'Sample Branch',
  // A card is known by its name, since only its last digits are kept.
  cardName: () => `Sample ${drawn(4, 'ABCDEFGHJKLMNPRSTVWZ')}`,
};

export const sampleFields = (formats: Record<string, PaymentFormat>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(formats).map(([name, format]) => [name, (BY_FIELD[name] ?? FORMATS[format].sample)()]),
  );

/** A round figure within the limits, with no mark that a language could misread. */
export const sampleAmount = (wanted: number, min: number, max: number): string =>
  String(Math.max(Math.ceil(min), Math.min(wanted, Math.floor(max))));
