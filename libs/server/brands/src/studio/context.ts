import type { BrandDefinition } from '@pavilion/contract';
import type { Transaction } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { BrandFiles } from '../brand-files';
import type { BrandStore } from '../brand-store';
import type { ChecklistOf } from '../directory';

/** What another service keeps for a brand, which travels in its exported file. */
export interface BrandData {
  export(brandId: string): Promise<unknown>;
  /** `data` comes from a file, unchecked. */
  import(tx: Transaction, brandId: string, data: unknown): Promise<void>;
  /** For a draft that is discarded, so that a later brand of its name starts clean. */
  forget(tx: Transaction, brandId: string): Promise<void>;
}

export interface StudioPorts {
  readonly checklistOf: ChecklistOf;
  /** Rejects if the definition's pages cannot be made. */
  readonly checkRenders?: (definition: BrandDefinition) => Promise<void>;
  /** By area. */
  readonly brandData: () => Readonly<Record<string, BrandData>>;
  /** A file of a brand app's build. */
  readonly readBuiltFile: (brandId: string, address: string) => Promise<Buffer | undefined>;
}

export interface Studio extends StudioPorts {
  readonly platform: Platform;
  readonly store: BrandStore;
  readonly files: BrandFiles;
  /** Every brand app, served or not. */
  readonly apps: readonly BrandDefinition[];
}

/** Who is editing. */
export interface Author {
  readonly username: string;
  /** Null is all brands. */
  readonly brandIds: readonly string[] | null;
}

export const invalid = (field: string, problem: string): AppError =>
  new AppError('BRAND_FIELD_INVALID', { field, problem });

/** The studio's changes take turns across brands, so that two cannot claim one name or domain at once. */
export const inTurn = <Result>(
  { platform }: Studio,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> =>
  platform.database.transaction(async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtextextended('brand studio', 0))`.execute(tx.db);
    return work(tx);
  });
