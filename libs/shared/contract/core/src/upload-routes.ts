import { z } from 'zod';
import { defineRoutes, fileReply, rowId } from './route';
import { UPLOAD_TYPES } from './uploads';

export const uploadSchema = z.object({
  id: z.number(),
  contentType: z.enum(UPLOAD_TYPES),
  sizeBytes: z.number(),
});
export type Upload = z.infer<typeof uploadSchema>;

const download = { method: 'GET', params: z.object({ id: rowId }), ...fileReply } as const;

export const uploadRoutes = defineRoutes({
  ownUpload: { ...download, path: '/uploads/:id', summary: 'A file that the player sent', access: 'player' },
  staffKycUpload: {
    ...download,
    path: '/admin/uploads/kyc/:id',
    summary: 'View an identity document or a proof of address',
    access: 'staff',
    roles: ['compliance'],
  },
  staffPaymentUpload: {
    ...download,
    path: '/admin/uploads/payment/:id',
    summary: 'View a file sent with a deposit or a withdrawal',
    access: 'staff',
    roles: ['finance'],
  },
});
