import { fitsAsSeen, readText } from '@pavilion/contract';
import { kycDateProblem, type KycField, type KycReason, type KycSection } from '@pavilion/contract/kyc';
import { asciiDigits } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';

export const SECTIONS: KycSection[] = [
  {
    id: 'person',
    label: 'About you',
    fields: [
      {
        name: 'fullName',
        kind: 'text',
        label: 'Full legal name',
        required: true,
        maxLength: 100,
        autoComplete: 'name',
      },
      {
        name: 'dateOfBirth',
        kind: 'date',
        label: 'Date of birth',
        required: true,
        rule: 'adult',
        autoComplete: 'bday',
      },
    ],
  },
  {
    id: 'identity',
    label: 'Identity document',
    fields: [
      { name: 'documentNumber', kind: 'text', label: 'Document number', required: true, maxLength: 40 },
      { name: 'documentExpiry', kind: 'date', label: 'Expiry date', required: false, rule: 'not_past' },
      { name: 'identityFront', kind: 'file', label: 'Front side', required: true },
      { name: 'identityBack', kind: 'file', label: 'Back side', required: true },
    ],
  },
  {
    id: 'address',
    label: 'Proof of address',
    fields: [
      {
        name: 'address',
        kind: 'text',
        label: 'Home address',
        required: true,
        maxLength: 200,
        autoComplete: 'street-address',
      },
      { name: 'addressProof', kind: 'file', label: 'Bill or statement', required: true },
    ],
  },
];

const FIELDS = SECTIONS.flatMap(({ fields }) => fields);
export const FILE_FIELDS = FIELDS.filter(({ kind }) => kind === 'file');

const IDENTITY = ['identityFront', 'identityBack'];
const ADDRESS = ['addressProof'];

/** The files that were not at fault, and so carry over to the next request. */
export const FILES_KEPT_AFTER: Record<KycReason, string[]> = {
  identity_unreadable: ADDRESS,
  identity_not_accepted: ADDRESS,
  address_unreadable: IDENTITY,
  address_not_accepted: IDENTITY,
  details_differ: [...IDENTITY, ...ADDRESS],
  not_reviewed: [...IDENTITY, ...ADDRESS],
  underage: [],
  other: [],
  document_expired: [],
  revoked: [],
};

export const dayOf = (moment: Date): string => moment.toISOString().slice(0, 10);

function valueOf(
  { name: field, kind, label, required, maxLength = Infinity, rule }: KycField,
  typed: string,
  today: string,
): string {
  const isNumeric = kind === 'date' || field === 'documentNumber';
  // A pasted address comes with line breaks.
  const value = readText(isNumeric ? asciiDigits(typed) : typed).replace(/\s+/g, ' ');
  if (value === '') {
    if (required) throw new AppError('KYC_FIELD_EMPTY', { field, label });
    return value;
  }
  if (/[\p{Cc}\p{Cs}]/u.test(value)) throw new AppError('NOT_PLAIN_TEXT', { field });
  if (!fitsAsSeen(value, maxLength))
    throw new AppError('KYC_FIELD_TOO_LONG', { field, label, max: maxLength });
  const problem = kind === 'date' && kycDateProblem(value, rule, today);
  if (problem) throw new AppError(problem, { field, label });
  return value;
}

/** The text and date fields, tidied. Throws a refusal that names the first field at fault. */
export function readValues(body: Record<string, string | undefined>, today: string): Record<string, string> {
  const typed = FIELDS.filter(({ kind }) => kind !== 'file');
  return Object.fromEntries(
    typed.map((field) => [field.name, valueOf(field, body[field.name] ?? '', today)]),
  );
}
