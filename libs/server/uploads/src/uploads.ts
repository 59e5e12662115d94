import type { Upload, UploadPurpose, UploadType } from '@pavilion/contract';
import { anyOf, type Database, everyPage, pageOf, type Transaction } from '@pavilion/database';
import type { FileReply, ReceivedFile } from '@pavilion/http';
import { AppError, createTurns } from '@pavilion/runtime';
import type { Clock } from '@pavilion/scheduling';
import type { Vault } from '@pavilion/vault';
import { sql } from 'kysely';
import { cleanFile, type CleanFile } from './clean-file';
import { tablesOf } from './tables';

interface UploadOwner {
  readonly playerId: number;
  readonly brandId: string;
  readonly purpose: UploadPurpose;
}

/** `accept` keeps a file for good, outside its owner's quota. With `wait` it comes up again at the next review. */
export type FileVerdict = 'accept' | 'remove' | 'wait';

interface UnacceptedFile {
  readonly id: number;
  readonly playerId: number;
}

/** Is given a page of files, and answers how to judge each. */
type Judge = (files: readonly UnacceptedFile[]) => Promise<(fileId: number) => FileVerdict>;

export interface Uploads {
  /** Checks and redraws a file, or throws a FILE_ refusal. It is slow, so call it before the transaction. */
  clean(file: ReceivedFile): Promise<CleanFile>;
  /** Throws FILE_QUOTA_REACHED if the owner would hold too much for this purpose that has not been accepted. */
  store(tx: Transaction, owner: UploadOwner, file: CleanFile): Promise<Upload>;
  /** NOT_FOUND both for a file that does not exist and for one that the caller may not see. Else FILE_REMOVED, if it was. */
  read(id: number, maySee: (owner: UploadOwner) => boolean): Promise<FileReply>;
  /** Goes through the files not yet accepted or removed, for the service that knows what became of them. */
  review(purpose: UploadPurpose, judge: Judge): Promise<void>;
  /** Removes all of a player's files, accepted or not. */
  removeAllOf(tx: Transaction, playerId: number): Promise<void>;
}

/** For each purpose, so that screenshots cannot stand in the way of an identity check. */
const QUOTA_MEGABYTES = 100;
const IS_UNACCEPTED = sql<boolean>`sealed is not null and not is_accepted`;
const CHANGES = [
  ['accept', { is_accepted: true }],
  ['remove', { sealed: null }],
] as const;
const REVIEW_PAGE = 200;
const MAX_DECODING = 2;
const MAX_WAITING = 64;
const EXTENSIONS: Record<UploadType, string> = {
  'image/jpeg': 'jpg',
  'image/png': 'png',
  'image/webp': 'webp',
  'application/pdf': 'pdf',
};

const labelOf = ({ purpose, brandId, playerId }: UploadOwner): string =>
  `upload ${purpose} ${brandId} ${playerId}`;

/** Files are sealed rows, so every node and every backup has them, and they commit with their request. */
export function createUploads({ db }: Database, clock: Clock, vault: Vault): Uploads {
  const inTurn = createTurns(MAX_DECODING, MAX_WAITING);
  const uploads = tablesOf(db).selectFrom('uploads');
  return {
    clean: (file) => inTurn(() => cleanFile(file)),

    async store(tx, owner, { contentType, bytes }) {
      const { playerId, brandId, purpose } = owner;
      const held = await tablesOf(tx.db)
        .selectFrom('uploads')
        .select(({ fn }) => fn.sum('size_bytes').as('bytes'))
        .where((row) => row.and({ player_id: playerId, purpose }).and(IS_UNACCEPTED))
        .executeTakeFirstOrThrow();
      if (Number(held.bytes) + bytes.length > QUOTA_MEGABYTES * 2 ** 20)
        throw new AppError('FILE_QUOTA_REACHED', { megabytes: QUOTA_MEGABYTES });

      return tablesOf(tx.db)
        .insertInto('uploads')
        .values({
          player_id: playerId,
          brand_id: brandId,
          purpose,
          content_type: contentType,
          size_bytes: bytes.length,
          sealed: sql`decode(${vault.seal(bytes, labelOf(owner)).toString('base64')}, 'base64')`,
          created_at: clock.date(),
        })
        .returning(['id', 'content_type as contentType', 'size_bytes as sizeBytes'])
        .executeTakeFirstOrThrow();
    },

    async read(id, maySee) {
      const asked = uploads.where('id', '=', id);
      const upload = await asked
        .select(['player_id as playerId', 'brand_id as brandId', 'purpose', 'content_type as contentType'])
        .executeTakeFirst();
      if (!upload || !maySee(upload)) throw new AppError('NOT_FOUND');
      const content = await asked.select('sealed').executeTakeFirst();
      if (!content?.sealed) throw new AppError('FILE_REMOVED');
      return {
        body: vault.unseal(content.sealed, labelOf(upload)),
        contentType: upload.contentType,
        fileName: `${upload.purpose}-${id}.${EXTENSIONS[upload.contentType]}`,
      };
    },

    async removeAllOf(tx, playerId) {
      await tablesOf(tx.db)
        .updateTable('uploads')
        .set({ sealed: null })
        .where('player_id', '=', playerId)
        .execute();
    },

    async review(purpose, judge) {
      const unaccepted = uploads
        .select(['id', 'player_id as playerId'])
        .where('purpose', '=', purpose)
        .where(IS_UNACCEPTED);
      const pages = everyPage(({ cursor }) =>
        pageOf(db, unaccepted, 'id', { cursor, limit: REVIEW_PAGE, oldestFirst: true }),
      );
      const update = tablesOf(db).updateTable('uploads').where(IS_UNACCEPTED);
      for await (const files of pages) {
        if (files.length === 0) return;
        const verdictOn = await judge(files);
        for (const [verdict, change] of CHANGES) {
          const ids = files.map(({ id }) => id).filter((id) => verdictOn(id) === verdict);
          await update.set(change).where('id', '=', anyOf(ids)).execute();
        }
      }
    },
  };
}
