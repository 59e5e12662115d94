import type { BrandVersion } from '@pavilion/contract/studio';
import { studioRoutes } from '@pavilion/contract/studio/schemas';
import { mapPage, pageOf, within } from '@pavilion/database';
import { type Api, coversBrand, type CsvColumns, requireBrand } from '@pavilion/http';
import { stateOf } from '../brand-state';
import { tablesOf } from '../tables';
import { inTurn, type Studio } from './context';
import { createBrand } from './create-brand';
import { discardDraft } from './discard';
import { draftView, summaryOf } from './draft-view';
import { exportBrand } from './export-brand';
import { importBrand } from './import-brand';
import { readLogo, storeLogo } from './logos';
import { publish, restore } from './publish';
import { readFont } from './read-font';
import { saveDraft } from './save-draft';

/** The staff gate checks the `brandId` of these routes, and logs each change. */
const VERSION_COLUMNS: CsvColumns<BrandVersion> = {
  Version: 'version',
  Published: { at: 'publishedAt' },
  By: 'publishedBy',
  'Went back to': 'restores',
  Changed: ({ changes }) => changes.map(({ field }) => field).join(' '),
};

export function registerStudioRoutes(api: Api, studio: Studio): void {
  const { store, platform } = studio;
  const { db } = platform.database;

  api.route(studioRoutes.studioBrands, async ({ staff }) => {
    await store.refresh();
    return store.all().flatMap((state) => (coversBrand(staff, state.row.id) ? summaryOf(state) : []));
  });
  api.route(studioRoutes.createBrand, async ({ staff, body, files }) => {
    const id = await createBrand(studio, body, files.logo, staff);
    requireBrand(staff, id);
    return { id };
  });
  api.route(studioRoutes.importBrand, async ({ staff, body, files }) => {
    const id = await importBrand(studio, files.file.bytes, body.name, staff);
    requireBrand(staff, id);
    return { id };
  });
  api.route(studioRoutes.exportBrand, async ({ params: { brandId } }) => ({
    body: await exportBrand(studio, brandId),
    contentType: 'application/json',
    fileName: `${brandId}.brand.json`,
  }));

  api.route(studioRoutes.brandDraft, async ({ staff, params }) =>
    draftView(studio, await store.current(params.brandId), staff),
  );
  api.route(studioRoutes.saveBrandDraft, async ({ staff, params, body }) =>
    draftView(studio, await saveDraft(studio, params.brandId, body, staff), staff),
  );
  api.route(studioRoutes.discardBrandDraft, async ({ staff, params, body }) => {
    const state = await discardDraft(studio, params.brandId, body.revision, staff);
    return state && draftView(studio, state, staff);
  });
  api.route(studioRoutes.renewPreviewLink, ({ staff, params: { brandId } }) =>
    inTurn(studio, async (tx) => {
      const { built } = await store.lock(tx, brandId);
      const row = await store.write(tx, brandId, { preview_token: platform.random.token() });
      return draftView(studio, stateOf(built, row), staff);
    }),
  );

  api.route(studioRoutes.publishBrand, async ({ staff, params, body }) =>
    draftView(studio, await publish(studio, params.brandId, body.revision, staff), staff),
  );
  api.route(studioRoutes.restoreBrandVersion, async ({ staff, params, body }) =>
    draftView(studio, await restore(studio, params.brandId, body, staff), staff),
  );
  api.list(studioRoutes.brandVersions, VERSION_COLUMNS, async ({ params: { brandId }, query, period }) => {
    await store.current(brandId);
    const versions = tablesOf(db)
      .selectFrom('brand_versions')
      .select(['version', 'published_at', 'published_by', 'restores', 'changes'])
      .where('brand_id', '=', brandId);
    return mapPage(
      await pageOf(db, versions.where(within('published_at', period)), 'version', query),
      ({ published_at, published_by, ...rest }): BrandVersion => ({
        ...rest,
        publishedAt: published_at.toISOString(),
        publishedBy: published_by,
      }),
    );
  });

  api.route(studioRoutes.uploadBrandLogo, async ({ params: { brandId }, files }) => {
    const { theme } = (await store.current(brandId)).draft;
    return storeLogo(studio, db, brandId, await readLogo(studio, files.picture, theme));
  });
  api.route(studioRoutes.uploadBrandFont, async ({ params: { brandId }, files }) => {
    await store.current(brandId);
    return {
      ...(await readFont(files.font)),
      url: await studio.files.put(brandId, 'woff2', files.font.bytes),
    };
  });
}
