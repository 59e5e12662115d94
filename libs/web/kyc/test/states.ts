import type { KycRequest, KycState } from '@pavilion/contract/kyc';

const required = true;

export const unsent: KycState = {
  neededFor: 'withdrawal',
  today: '2030-06-01',
  request: null,
  keptFiles: [],
  sections: [
    {
      id: 'person',
      label: 'About you',
      fields: [
        { name: 'fullName', kind: 'text', label: 'Full legal name', required, maxLength: 100 },
        { name: 'dateOfBirth', kind: 'date', label: 'Date of birth', required, rule: 'adult' },
      ],
    },
    {
      id: 'identity',
      label: 'Identity document',
      fields: [
        { name: 'identityFront', kind: 'file', label: 'Front side', required },
        { name: 'identityBack', kind: 'file', label: 'Back side', required },
      ],
    },
    {
      id: 'address',
      label: 'Proof of address',
      fields: [{ name: 'addressProof', kind: 'file', label: 'Bill or statement', required }],
    },
  ],
};

const upload = (id: number) => ({ id, contentType: 'image/png' as const, sizeBytes: 40_000 });

export const stateWith = (request: Partial<KycRequest>, keptFiles: string[] = []): KycState => ({
  ...unsent,
  keptFiles,
  request: {
    id: 7,
    status: 'pending',
    reason: null,
    note: null,
    createdAt: '2030-06-01T09:00:00Z',
    decidedAt: null,
    values: { fullName: 'Asha Rao', dateOfBirth: '1990-04-12' },
    files: { identityFront: upload(1), identityBack: upload(2), addressProof: upload(3) },
    ...request,
  },
});

export const declined = stateWith(
  { status: 'declined', reason: 'address_unreadable', note: 'The date is cut off.' },
  ['identityFront', 'identityBack'],
);
