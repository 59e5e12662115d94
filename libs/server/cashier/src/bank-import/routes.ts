import { cashierRoutes } from '@pavilion/contract/cashier/schemas';
import { type Api, visibleBrands } from '@pavilion/http';
import type { CashierContext } from '../context';
import { listLayouts, removeLayout, saveLayout } from './layout/saved-layouts';
import { previewStatement } from './preview';

export function registerBankImportRoutes(api: Api, context: CashierContext): void {
  const { platform } = context;
  api.route(cashierRoutes.previewBankImport, ({ staff, body: { brandId, ...choices }, files }) =>
    previewStatement(context, files.file.bytes, visibleBrands(staff, brandId), choices),
  );
  api.route(cashierRoutes.bankLayouts, ({ staff, query }) =>
    listLayouts(platform.database.db, visibleBrands(staff, query.brandId)),
  );
  api.route(cashierRoutes.saveBankLayout, ({ staff, body }) => saveLayout(context, staff, body));
  api.route(cashierRoutes.removeBankLayout, ({ staff, params }) =>
    removeLayout(platform.database.db, staff, params.id),
  );
}
