import type { KycReview } from '@pavilion/contract/kyc';
import { samplePicture } from '@pavilion/ui-kit';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { area } from './index';

export default { title: 'Back office/KYC' };

const upload = { contentType: 'image/png', sizeBytes: 40_000 } as const;
const sent = { reason: null, note: null, createdAt: '2030-06-01T09:12:00Z', decidedAt: null };
const pending: KycReview = {
  ...sent,
  id: 7,
  status: 'pending',
  playerId: 41,
  brandId: 'north',
  username: 'meera',
  accountName: 'Meera Nair',
  decidedBy: null,
  age: 40,
  values: { fullName: 'Meera Nair', dateOfBirth: '1990-01-01' },
  files: { front: { ...upload, id: 1 }, back: { ...upload, id: 2 } },
  sections: [
    {
      id: 'identity',
      label: 'Identity document',
      fields: [
        { name: 'fullName', kind: 'text', label: 'Full legal name', required: true },
        { name: 'dateOfBirth', kind: 'date', label: 'Date of birth', required: true, rule: 'adult' },
        { name: 'front', kind: 'file', label: 'Front side', required: true },
        { name: 'back', kind: 'file', label: 'Back side', required: true },
      ],
    },
  ],
  history: [{ ...sent, id: 5, status: 'declined', reason: 'identity_unreadable' }],
};

const card = {
  fileName: 'id.png',
  title: 'Identity card',
  lines: ['Meera Nair', '1990-01-01'],
  mark: 'Sample',
};
const apiOf = (request: KycReview): Record<string, object> => ({
  'GET /admin/kyc': pageOf([request]),
  'GET /admin/kyc/count': { count: 1 },
  'GET /admin/kyc/7': request,
  'GET /admin/kyc/7/seen-before': { items: [] },
  'GET /admin/uploads/kyc/:id': async () => new Response(await samplePicture({ ...card, hasPortrait: true })),
});

export const Full = consoleStory(area, { api: apiOf(pending) });
export const Empty = emptyStory(area, apiOf(pending));
export const Failed = failedStory(area);
const sighting = {
  field: 'front',
  by: [{ playerId: 42, username: 'arjun', brandId: 'north', requestId: 3 }],
  hiddenPlayers: 1,
};
export const SeenBefore = consoleStory(area, {
  api: { ...apiOf(pending), 'GET /admin/kyc/7/seen-before': { items: [sighting] } },
});
export const OnThePlayersPage = consoleStory(area, {
  path: '/players/41?tab=kyc',
  api: apiOf({ ...pending, status: 'approved', decidedBy: 'admin', decidedAt: '2030-06-01T10:00:00Z' }),
});
