import type { Upload, UploadPurpose, UploadType } from '@pavilion/contract';
import { type Database, rowsOf, type Transaction } from '@pavilion/database';
import type { FileReply, ReceivedFile } from '@pavilion/http';
import { AppError, createTurns } from '@pavilion/runtime';
import type { Clock } from '@pavilion/scheduling';
import type { Vault } from '@pavilion/vault';
import { sql } from 'kysely';
import { cleanFile, type CleanFile } from './clean-file';

export interface UploadOwner {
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
}

/** For each purpose, so that screenshots cannot stand in the way of an identity check. */
const QUOTA_MEGABYTES = 100;
const IS_UNACCEPTED = sql`sealed is not null and not is_accepted`;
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
  return {
    clean: (file) => inTurn(() => cleanFile(file)),

    async store(tx, owner, { contentType, bytes }) {
      const [held] = await rowsOf(
        tx.db,
        sql<{ bytes: bigint }>`
          select coalesce(sum(size_bytes), 0) as bytes from uploads
          where player_id = ${owner.playerId} and purpose = ${owner.purpose} and ${IS_UNACCEPTED}`,
      );
      if (Number(held?.bytes) + bytes.length > QUOTA_MEGABYTES * 2 ** 20)
        throw new AppError('FILE_QUOTA_REACHED', { megabytes: QUOTA_MEGABYTES });

      const [upload] = await rowsOf(
        tx.db,
        sql<Upload>`
          insert into uploads (player_id, brand_id, purpose, content_type, size_bytes, sealed, created_at)
          values (${owner.playerId}, ${owner.brandId}, ${owner.purpose}, ${contentType}, ${bytes.length},
                  decode(${vault.seal(bytes, labelOf(owner)).toString('base64')}, 'base64'), ${clock.date()})
          returning id, content_type as "contentType", size_bytes as "sizeBytes"`,
      );
      return upload as Upload;
    },

    async read(id, maySee) {
      const [upload] = await rowsOf(
        db,
        sql<UploadOwner & { contentType: UploadType }>`
          select player_id as "playerId", brand_id as "brandId", purpose, content_type as "contentType"
          from uploads where id = ${id}`,
      );
      if (!upload || !maySee(upload)) throw new AppError('NOT_FOUND');
      const [content] = await rowsOf(
        db,
        sql<{ sealed: Buffer | null }>`select sealed from uploads where id = ${id}`,
      );
      if (!content?.sealed) throw new AppError('FILE_REMOVED');
      return {
        body: vault.unseal(content.sealed, labelOf(upload)),
        contentType: upload.contentType,
        fileName: `${upload.purpose}-${id}.${EXTENSIONS[upload.contentType]}`,
      };
    },

    async review(purpose, judge) {
      const pageAfter = (id: number): Promise<UnacceptedFile[]> =>
        rowsOf(
          db,
          sql<UnacceptedFile>`
            select id, player_id as "playerId" from uploads
            where purpose = ${purpose} and ${IS_UNACCEPTED} and id > ${id} order by id limit ${REVIEW_PAGE}`,
        );
      for (let files = await pageAfter(0); files.length > 0;) {
        const verdictOn = await judge(files);
        const ids = files.map(({ id }) => id);
        const accepted = ids.filter((id) => verdictOn(id) === 'accept');
        const removed = ids.filter((id) => verdictOn(id) === 'remove');
        await sql`
          update uploads set is_accepted = id = any(${accepted}::int[]), sealed = case when id = any(${accepted}::int[]) then sealed end
          where id = any(${[...accepted, ...removed]}::int[]) and ${IS_UNACCEPTED}`.execute(db);
        files = await pageAfter(Math.max(...ids));
      }
    },
  };
}
