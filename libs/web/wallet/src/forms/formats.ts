import type { PaymentFormat } from '@pavilion/money/payments';
import type { TextFieldProps } from '@pavilion/ui-kit';

interface FormatLook {
  /** References are drawn afresh, since each is credited once. The accounts are well-known test values. */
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

export const FORMATS: Record<PaymentFormat, FormatLook> = {
  upiReference: { sample: () => `9${drawn(11, '0123456789')}`, keyboard: CAPITALS, hasHint: true },
  walletReference: {
    sample: () => `S${drawn(9, 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789')}`,
    keyboard: CAPITALS,
    hasHint: true,
  },
  chainReference: { sample: () => drawn(64, '0123456789abcdef'), hasHint: true },
  name: { sample: () => 'Sample Player', keyboard: { autoCapitalize: 'words' } },
  text: { sample: () => 'Sample' },
  iban: { sample: () => 'GB82 WEST 1234 5698 7654 32', keyboard: CAPITALS },
  bic: { sample: () => 'SMPLGB20', keyboard: CAPITALS },
  email: { sample: () => 'sample.player@example.com', keyboard: { inputMode: 'email' } },
  upiId: { sample: () => 'sample.player@sample', keyboard: { inputMode: 'email' } },
  bangladeshMobile: { sample: () => '01700000000', keyboard: PHONE },
  mobile: { sample: () => '+33639980142', keyboard: PHONE },
  tronAddress: { sample: () => 'T9yD14Nj9j7xAB4dbGeiX9h8unkKHxuWwb', hasHint: true },
  bscAddress: { sample: () => '0x000000000000000000000000000000000000dEaD', hasHint: true },
  ifsc: { sample: () => 'SMPL0000001', keyboard: CAPITALS },
  bankAccount: { sample: () => '000123456789' },
  cardNumber: { sample: () => '4242 4242 4242 4242', keyboard: ofCard('cc-number'), hasHint: true },
  month: { sample: () => '12', keyboard: ofCard('cc-exp-month') },
  year: { sample: () => String(new Date().getFullYear() + 5), keyboard: ofCard('cc-exp-year') },
};

const BY_FIELD: Record<string, string> = { bankName: 'Sample Bank', branch: 'Sample Branch' };

export const sampleFields = (formats: Record<string, PaymentFormat>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(formats).map(([name, format]) => [name, BY_FIELD[name] ?? FORMATS[format].sample()]),
  );

/** A round figure within the limits, with no mark that a language could misread. */
export const sampleAmount = (wanted: number, min: number, max: number): string =>
  String(Math.max(Math.ceil(min), Math.min(wanted, Math.floor(max))));
