import { BrandInputError, type BrandName, type GivenLogo, readName } from '@pavilion/brand-art';
import { type FeatureId, type Focus, LANGUAGES } from '@pavilion/contract';
import type { Transaction } from '@pavilion/database';
import type { ReceivedFile } from '@pavilion/http';
import { sql } from 'kysely';
import type { BrandState } from '../brand-state';
import { tablesOf } from '../tables';
import { type Author, inTurn, invalid, type Studio } from './context';
import { DRAWABLE_FIELDS } from './drawn';
import { readLogo, storeLogo } from './logos';
import { readColour } from './read-field';
import { type Changes, withCheckedChanges, writeDraft } from './save-draft';
import { startingPoint } from './starting-points';

const MAX_STUDIO_BRANDS = 200;

interface NewBrand {
  name: string;
  accent: string;
  focus?: Focus;
  defaultLanguage?: string;
  features?: FeatureId[];
}

export function readBrandName(text: string): BrandName {
  try {
    return readName(text);
  } catch (error) {
    throw error instanceof BrandInputError ? invalid('name', error.problem) : error;
  }
}

/** Takes the id for a studio brand that has no field yet. */
async function addBrand({ store, apps }: Studio, tx: Transaction, id: string): Promise<BrandState> {
  const db = tablesOf(tx.db);
  const rows = await db
    .selectFrom('brands')
    .select(['id', 'origin'])
    .where('origin', '!=', 'discarded')
    .execute();
  if ([...apps, ...rows].some((brand) => brand.id === id))
    throw invalid(
      'name',
      `Another brand has this name, or had it: its address is ${id}. Choose another name.`,
    );
  if (rows.filter(({ origin }) => origin === 'studio').length >= MAX_STUDIO_BRANDS)
    throw invalid('name', `The studio holds ${MAX_STUDIO_BRANDS} brands at most. Discard a draft first.`);
  await db
    .insertInto('brands')
    .values({ id, origin: 'studio', currency: '', money_mode: 'play' })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({ origin: 'studio', preview_token: sql`default` }),
    )
    .execute();
  return store.lock(tx, id);
}

/** A new draft. `fieldsOf` may store the brand's files, and the pictures that it leaves out are drawn. */
export async function startDraft(
  studio: Studio,
  tx: Transaction,
  id: string,
  author: Author,
  fieldsOf: () => Promise<Changes>,
): Promise<BrandState> {
  const empty = await addBrand(studio, tx, id);
  const drawn = Object.fromEntries(DRAWABLE_FIELDS.map((field) => [field, null]));
  const next = await withCheckedChanges(studio, tx, empty, { ...drawn, ...(await fieldsOf()) }, author);
  return writeDraft(studio, tx, {}, next, author);
}

export async function createBrand(
  studio: Studio,
  { focus = 'sports', defaultLanguage = 'en', features, ...given }: NewBrand,
  logoFile: ReceivedFile | undefined,
  author: Author,
): Promise<string> {
  const { id, name } = readBrandName(given.name);
  if (!LANGUAGES.some((language) => language === defaultLanguage))
    throw invalid(
      'defaultLanguage',
      'Start in English, French, Italian or Spanish. You can add a language afterwards.',
    );
  const start = startingPoint(focus, defaultLanguage, studio.platform.clock.date());
  const theme = { accent: readColour(given.accent, 'accent'), ...start.theme };
  const logo: GivenLogo | undefined = logoFile && (await readLogo(studio, logoFile, theme));
  await inTurn(studio, (tx) =>
    startDraft(studio, tx, id, author, async () => ({
      ...start,
      bannerArt: null,
      name,
      theme,
      features: features ?? start.features,
      ...(logo && (await storeLogo(studio, tx.db, id, logo))),
    })),
  );
  return id;
}
