import { isDeepStrictEqual } from 'node:util';
import type { BrandDefinition } from '@pavilion/contract';
import type { BrandVersion } from '@pavilion/contract/studio';
import { requireUnchanged, type Transaction } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import { type BrandState, hasNewLogo, stateOf } from '../brand-state';
import { FIELDS } from '../definition-of';
import { type Fields, withChanges } from '../stored-fields';
import { tablesOf } from '../tables';
import { checkClaims } from './claims';
import { checkConflicts } from './conflicts';
import { type Author, inTurn, invalid, type Studio } from './context';
import { differences, lockedFieldsOf } from './draft-view';
import { drawnFieldsOf, redraw } from './drawn';
import { onlyChanges } from './save-draft';

/** What is to be published, and what stays in the draft. */
interface Release {
  readonly fields: Fields;
  readonly keptDraft: Fields;
  readonly restores: number | null;
}

/** Each try starts from the brand as it is then, and the next is needed only if a colleague changed it meanwhile. */
const TRIES = 3;

const notReady = (problems: string): AppError => new AppError('BRAND_NOT_READY', { problems });

/** The brand once the release is out. The older settings give way to a logo or flags that were chosen after them. */
function released({ row, built, definition }: BrandState, { fields, keptDraft }: Release): BrandState {
  const next = { ...row, published: fields, draft: keptDraft };
  const hasNewFlags =
    !isDeepStrictEqual(fields.registration, row.published?.registration) ||
    ('registration' in row.draft && !('registration' in keptDraft));
  return stateOf(built, {
    ...next,
    ...(hasNewLogo(definition, stateOf(built, next).definition) && { logo_url: null }),
    ...(hasNewFlags && { otp_required: null, email_required: null }),
  });
}

async function checkReady(studio: Studio, brand: BrandDefinition, changed: readonly string[]): Promise<void> {
  checkConflicts(brand, changed);
  const unmet = studio.checklistOf(brand).filter(({ isMet }) => !isMet);
  if (unmet.length > 0) throw notReady(unmet.map(({ text }) => text).join(' '));
  await studio.checkRenders?.(brand).catch((error: unknown) => {
    studio.platform.log.error({ err: error, brandId: brand.id }, 'a draft could not be rendered');
    throw notReady("Its pages could not be made. The server's log has the cause.");
  });
}

async function record(
  studio: Studio,
  tx: Transaction,
  state: BrandState,
  release: Release,
  author: Author,
): Promise<BrandState> {
  const { platform, store } = studio;
  const next = released(state, release);
  const { row, definition: after } = next;
  const before = state.isPublished ? state.definition : undefined;
  await checkClaims(studio, tx, after, before);

  const version = row.published_version + 1;
  const changes = differences(before ?? {}, after).map((field): BrandVersion['changes'][number] => ({
    field,
    by: (release.restores === null ? row.draft_authors[field] : undefined) ?? author.username,
    before: before?.[field] ?? null,
    after: after[field] ?? null,
  }));
  await tablesOf(tx.db)
    .insertInto('brand_versions')
    .values({
      brand_id: row.id,
      version,
      fields: JSON.stringify(release.fields),
      changes: JSON.stringify(changes),
      restores: release.restores,
      published_at: platform.clock.date(),
      published_by: author.username,
    })
    .execute();

  // The drawings in what stays unpublished were made beside the colours and the name that are now replaced.
  const drawn = release.restores === null ? {} : await redrawnIfStale(studio, tx, next);
  const kept = onlyChanges(stateOf(state.built, { ...row, draft: { ...release.keptDraft, ...drawn } }));
  const pastRate =
    before && before.commissionBps !== after.commissionBps
      ? [{ bps: before.commissionBps, until: platform.clock.now() }]
      : [];
  const written = await store.write(tx, row.id, {
    currency: after.currency,
    money_mode: after.moneyMode,
    published: JSON.stringify(release.fields),
    published_version: version,
    past_commissions: JSON.stringify([...row.past_commissions, ...pastRate]),
    draft: JSON.stringify(kept),
    draft_authors: JSON.stringify(release.restores === null ? {} : row.draft_authors),
    draft_revision: row.draft_revision + 1,
    logo_url: row.logo_url,
    otp_required: row.otp_required,
    email_required: row.email_required,
  });
  tx.afterCommit(() => platform.push.toVisitors({ brandId: row.id }, 'brand_changed', {}));
  return stateOf(state.built, written);
}

const redrawnIfStale = async (
  studio: Studio,
  tx: Transaction,
  { row, draft }: BrandState,
): Promise<Fields> =>
  Object.keys(row.draft).length > 0 ? redraw(studio, tx, draft, drawnFieldsOf(draft)) : {};

/** Checks outside the transaction, since rendering reads the database, and then records only what it checked. */
async function release(
  studio: Studio,
  brandId: string,
  author: Author,
  plan: (state: BrandState) => Promise<Release | null> | Release | null,
): Promise<BrandState> {
  for (let tries = 0; tries < TRIES; tries++) {
    const state = await studio.store.current(brandId);
    const planned = await plan(state);
    if (!planned) return state;
    const { definition } = released(state, planned);
    await checkReady(studio, definition, state.built ? Object.keys(planned.fields) : FIELDS);
    const done = await inTurn(studio, async (tx) => {
      const locked = await studio.store.lock(tx, brandId);
      const isAsChecked = locked.row.draft_revision === state.row.draft_revision;
      return isAsChecked ? record(studio, tx, locked, planned, author) : undefined;
    });
    if (done) return done;
  }
  throw new AppError('TRY_AGAIN');
}

export const publish = (
  studio: Studio,
  brandId: string,
  revision: number | undefined,
  author: Author,
): Promise<BrandState> =>
  release(studio, brandId, author, ({ row, isPublished, unreadable }) => {
    // With nothing to publish, this is a second press or a repeat after a lost reply.
    if (isPublished && Object.keys(row.draft).length + unreadable.length === 0) return null;
    if (revision !== undefined) requireUnchanged({ revision }, { revision: row.draft_revision });
    const readable = withChanges(row.published, Object.fromEntries(unreadable.map((field) => [field, null])));
    return { fields: withChanges(readable, row.draft), keptDraft: {}, restores: null };
  });

async function fieldsOf({ platform }: Studio, { row, built }: BrandState, version: number): Promise<Fields> {
  if (built && version === 0) return {};
  const { fields } = await tablesOf(platform.database.db)
    .selectFrom('brand_versions')
    .select('fields')
    .where('brand_id', '=', row.id)
    .where('version', '=', version)
    .executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));
  return fields;
}

/** Publishes an earlier version anew. What was not published stays in the draft. */
export const restore = (
  studio: Studio,
  brandId: string,
  { version, seenVersion }: { version: number; seenVersion?: number },
  author: Author,
): Promise<BrandState> =>
  release(studio, brandId, author, async (state) => {
    const { row } = state;
    const planned = {
      fields: await fieldsOf(studio, state, version),
      keptDraft: row.draft,
      restores: version,
    };
    if (isDeepStrictEqual(planned.fields, row.published ?? {})) return null;
    if (seenVersion !== undefined)
      requireUnchanged({ version: seenVersion }, { version: row.published_version });
    const { definition, unreadable } = released(state, planned);
    if (unreadable.length > 0)
      throw notReady(`This version's ${unreadable.join(', ')} can no longer be read.`);
    const locks = lockedFieldsOf(state, author);
    for (const field of differences(state.definition, definition))
      if (locks[field]) throw invalid(field, locks[field]);
    return planned;
  });
