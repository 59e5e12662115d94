import { BrandInputError, readName } from '@pavilion/brand-art';
import { BANNER_PICTURES } from '@pavilion/contract';
import {
  BRAND_EXPORT,
  type BrandExport,
  type FileUse,
  MAX_BRAND_EXPORT_BYTES,
  withAddresses,
} from '@pavilion/contract/studio';
import { brandExportSchema } from '@pavilion/contract/studio/schemas';
import { exportedFile } from './exported-file';
import { readFeatures } from './features';
import { readGivenFile } from './given-file';
import type { BrandPlan, BrandRequest } from './plan';

const DRAWING_OPTIONS = ['accent', 'focus', 'logo', 'features'] as const;

async function readExport(path: string): Promise<BrandExport> {
  const refuse = (problem: string): BrandInputError =>
    new BrandInputError('from', `${JSON.stringify(path)} ${problem}.`);
  const text = new TextDecoder().decode(await readGivenFile('from', path, MAX_BRAND_EXPORT_BYTES));
  let parsed: Partial<BrandExport> | null;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw refuse('is not a whole file of "brand export"');
  }
  if (parsed?.format !== BRAND_EXPORT.format) throw refuse('is not a file of "brand export"');
  if (parsed.version !== BRAND_EXPORT.version) throw refuse('was exported by another version of Pavilion');
  const { data, error } = brandExportSchema.safeParse(parsed);
  if (data) return data;
  const [issue] = error.issues;
  throw refuse(`is damaged at ${JSON.stringify(issue?.path.join('.'))}: ${issue?.message}`);
}

/** The names that `brand new` gives its own pictures, and for the rest their place in the definition. */
function stemOf({ role, path: [, first = '', ...rest] }: FileUse): string {
  const detail = role === 'banner' ? (BANNER_PICTURES[Number(first)] ?? first) : first;
  const words = [role, detail, ...(role === 'page' || role === 'texts' ? rest : [])].join(' ');
  return (words.toLowerCase().match(/[a-z\d]+/g) ?? []).join('-');
}

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'object' && Object.values(value).every(isEmpty));

/** What an installation keeps in its database, and a brand app has no place for. */
function settingsLeftIn({ title, banners, announcements, areas = {} }: BrandExport): string[] {
  const parts = [
    title !== undefined && 'The page title',
    banners !== undefined && 'The banners that staff made',
    !isEmpty(announcements) && 'The announcements',
    ...Object.keys(areas).map(
      (area) => !isEmpty(areas[area]) && `The settings of ${JSON.stringify(area)}, such as ways to pay`,
    ),
  ];
  return parts.flatMap((part) => (part ? `${part}: enter again in the back office.` : []));
}

/** A brand from the file of `brand export`. Under another name, it leaves the domains to the original. */
export async function exportedBrand(path: string, request: BrandRequest): Promise<BrandPlan> {
  const extra = DRAWING_OPTIONS.find((option) => request[option] !== undefined);
  if (extra)
    throw new BrandInputError(extra, 'cannot go with --from. Change it in the new folder afterwards.');
  const exported = await readExport(path);
  const { definition } = exported;
  const { id, name } = request.name
    ? readName(request.name)
    : { ...readName(definition.id), name: definition.name };
  const losesDomains = id !== definition.id && definition.domains.length > 0;

  const assets: BrandPlan['assets'] = new Map();
  const fileNames = new Map<string, string>();
  const carried = withAddresses(definition, (use) => {
    const known = fileNames.get(use.address);
    if (known) return known;
    const { extension, bytes } = exportedFile(exported, use);
    const plain = `${stemOf(use)}.${extension}`;
    const file = assets.has(plain) ? `${stemOf(use)}-${assets.size}.${extension}` : plain;
    assets.set(file, bytes);
    fileNames.set(use.address, file);
    return file;
  });

  const { logos, icon, heroArt, sharePicture, bannerArt, badges, theme, pages, texts, features, ...rest } =
    carried;
  const pictures = { logos, icon, heroArt, sharePicture, bannerArt, badges };
  return {
    fields: { id, name, ...pictures, theme, pages, texts, features: readFeatures(['auth', ...features]) },
    // The build finds out which legal pages are the brand's own.
    settings: {
      ...rest,
      id: undefined,
      name: undefined,
      ownLegalPages: undefined,
      ...(losesDomains && { domains: [] }),
    },
    assets,
    leftBehind: [
      ...(losesDomains
        ? [`The domains ${definition.domains.join(', ')}: they stay with ${definition.id}.`]
        : []),
      ...settingsLeftIn(exported),
    ],
  };
}
