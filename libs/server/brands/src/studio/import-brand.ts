import { type FileUse, fileUsesOf, withAddresses } from '@pavilion/contract/studio';
import { putFile } from '../brand-files';
import { announcementFrom, bannerFrom } from '../site-routes';
import { type Author, inTurn, type Studio } from './context';
import { readBrandName, startDraft } from './create-brand';
import { drawnFieldsOf } from './drawn';
import { type CleanFile, cleanFile } from './import-files';
import { type CheckedExport, readExport, refuseFile } from './read-export';
import type { Changes } from './save-draft';

const MAX_IMPORTED_FILES = 2000;

/** The pictures beside the definition that travel in the file. The others are on other hosts. */
const settingsUsesOf = ({ banners = [], logoUrl, files }: CheckedExport): FileUse[] =>
  [
    ...banners.map(({ image }, index): FileUse => ({
      address: image,
      role: 'banner',
      path: ['banners', `${index}`],
    })),
    { address: logoUrl ?? '', role: 'logo', path: ['logoUrl'] } as const,
  ].filter(({ address }) => Object.hasOwn(files, address));

/** Makes a draft of an exported brand, and returns its id. With a `name` it is a copy, which takes no domain. */
export async function importBrand(
  studio: Studio,
  bytes: Buffer,
  name: string | undefined,
  author: Author,
): Promise<string> {
  const exported = readExport(bytes);
  const { definition, areas = {} } = exported;
  const { id, ...renamed } = readBrandName(name ?? definition.id);
  const fields: Changes = {
    ...definition,
    ...(name !== undefined && { ...renamed, domains: [] }),
    // An SVG from outside is never served, so Pavilion draws its own again.
    ...Object.fromEntries(drawnFieldsOf(definition).map((field) => [field, null])),
  };

  const uses = [...fileUsesOf(fields), ...settingsUsesOf(exported)];
  if (uses.length > MAX_IMPORTED_FILES)
    throw refuseFile(`A brand can have ${MAX_IMPORTED_FILES} files at most.`);
  const files = new Map<string, CleanFile>();
  for (const use of uses) files.set(use.path.join(), await cleanFile(exported, use));

  await inTurn(studio, async (tx) => {
    const addresses = new Map<string, string>();
    await startDraft(studio, tx, id, author, async () => {
      for (const [place, { kind, content }] of files)
        addresses.set(place, await putFile(tx.db, studio.platform.clock, id, kind, content));
      return withAddresses(fields, ({ path }) => addresses.get(path.join()) ?? '');
    });
    const banners = exported.banners?.map((banner, index) =>
      bannerFrom({ ...banner, image: addresses.get(`banners,${index}`) ?? banner.image }, index),
    );
    await studio.store.write(tx, id, {
      title: name === undefined ? exported.title : undefined,
      logo_url: addresses.get('logoUrl') ?? exported.logoUrl,
      banners: banners && JSON.stringify(banners),
      announcements: JSON.stringify((exported.announcements ?? []).map(announcementFrom)),
    });
    for (const [area, data] of Object.entries(studio.brandData()))
      if (areas[area] !== undefined) await data.import(tx, id, areas[area]);
  });
  return id;
}
