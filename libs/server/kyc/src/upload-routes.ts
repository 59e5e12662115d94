import { coreRoutes } from '@pavilion/contract/schemas';
import { type Api, requireBrand } from '@pavilion/http';
import type { Uploads } from '@pavilion/uploads';

export function registerUploadRoutes(api: Api, uploads: Uploads): void {
  api.route(coreRoutes.ownUpload, ({ params, player }) =>
    uploads.read(params.id, ({ playerId }) => playerId === player.playerId),
  );
  for (const [spec, purpose] of [
    [coreRoutes.staffKycUpload, 'kyc'],
    [coreRoutes.staffPaymentUpload, 'payment'],
  ] as const) {
    api.route(spec, ({ params, staff }) =>
      uploads.read(params.id, (owner) => {
        requireBrand(staff, owner.brandId, owner.playerId);
        return owner.purpose === purpose;
      }),
    );
  }
}
