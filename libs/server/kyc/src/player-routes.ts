import { type BrandDefinition, DAY_MS, type Upload } from '@pavilion/contract';
import { KYC_PENDING_DAYS, type KycState } from '@pavilion/contract/kyc';
import { kycRoutes } from '@pavilion/contract/kyc/schemas';
import type { Db } from '@pavilion/database';
import type { Api, RouteContext } from '@pavilion/http';
import { AppError, isUniqueViolation } from '@pavilion/runtime';
import type { CleanFile } from '@pavilion/uploads';
import type { Context } from './context';
import { mayReuseFilesOf } from './file-retention';
import { expireDue } from './expiry';
import { dayOf, FILE_FIELDS, FILES_KEPT_AFTER, readValues, SECTIONS } from './form';
import { neededFor } from './guard';
import { personMarksOf } from './records';
import { asOf, requestOf, requestsOf, sealValues } from './requests';
import { indexWords } from './search';
import { type RequestRow, tablesOf } from './tables';

function keptFilesOf({ clock, vault }: Context, row?: RequestRow): Record<string, Upload> {
  if (!row?.reason || vault.isLost(row.sealed_values) || !mayReuseFilesOf(row, clock.now())) return {};
  const kept = FILES_KEPT_AFTER[row.reason];
  return Object.fromEntries(Object.entries(row.files).filter(([field]) => kept.includes(field)));
}

async function latestOf({ clock }: Context, db: Db, playerId: number): Promise<RequestRow | undefined> {
  const [row] = await requestsOf(db, playerId, 1);
  return row && asOf(clock.date(), row);
}

async function stateOf(context: Context, brand: BrandDefinition, playerId: number): Promise<KycState> {
  const latest = await latestOf(context, context.database.db, playerId);
  return {
    neededFor: neededFor(brand),
    today: dayOf(context.clock.date()),
    sections: SECTIONS,
    request: latest ? requestOf(context, latest) : null,
    keptFiles: Object.keys(keptFilesOf(context, latest)),
  };
}

async function submit(
  context: Context,
  { player, body, files }: RouteContext<typeof kycRoutes.submitKyc>,
): Promise<void> {
  const { database, uploads, vault, clock } = context;
  const { playerId, brandId } = player;
  if (player.isDemo) throw new AppError('DEMO_NOT_ALLOWED');
  const latest = await latestOf(context, database.db, playerId);
  if (latest?.status === 'approved') throw new AppError('KYC_ALREADY_VERIFIED');
  if (latest?.status === 'pending') throw new AppError('KYC_ALREADY_SENT');

  const values = readValues(body, dayOf(clock.date()));
  const stored = keptFilesOf(context, latest);
  const cleaned = new Map<string, CleanFile>();
  for (const { name, required } of FILE_FIELDS) {
    const file = files[name as keyof typeof files];
    if (file) cleaned.set(name, await uploads.clean(file));
    else if (required && !stored[name]) throw new AppError('FILE_MISSING', { field: name });
  }

  // A document is good through the whole of its last day.
  const documentEnd = values['documentExpiry'] ? Date.parse(values['documentExpiry']) + DAY_MS - 1 : null;
  await database.transaction(async (tx) => {
    await context.ledger.lockWallets(tx, { playerIds: [playerId] });
    await expireDue(context, tx, playerId);
    for (const [name, file] of cleaned)
      stored[name] = await uploads.store(tx, { playerId, brandId, purpose: 'kyc' }, file);
    const { id } = await tablesOf(tx.db)
      .insertInto('kyc_requests')
      .values({
        player_id: playerId,
        brand_id: brandId,
        status: 'pending',
        sealed_values: sealValues(vault, playerId, values),
        files: JSON.stringify(stored),
        created_at: clock.date(),
        document_expires_at: documentEnd === null ? null : new Date(documentEnd),
        due_at: new Date(Math.min(clock.now() + KYC_PENDING_DAYS * DAY_MS, documentEnd ?? Infinity)),
      })
      .returning('id')
      .executeTakeFirstOrThrow()
      .catch((error: unknown) => {
        throw isUniqueViolation(error) ? new AppError('KYC_ALREADY_SENT') : error;
      });
    await indexWords(vault, tx.db, id, values);
    await context.exclusions().bindByMarks(tx, playerId, personMarksOf(vault, values));
  });
}

export function registerPlayerRoutes(api: Api, context: Context): void {
  api.route(kycRoutes.kyc, ({ brand, player }) => stateOf(context, brand, player.playerId));
  api.route(kycRoutes.submitKyc, async (call) => {
    await submit(context, call);
    return stateOf(context, call.brand, call.player.playerId);
  });
}
