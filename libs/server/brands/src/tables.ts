import type { BrandStatus, MoneyMode } from '@pavilion/contract';
import type { Announcement, Banner } from '@pavilion/contract/site';
import type { BrandField, BrandVersion } from '@pavilion/contract/studio';
import type { Db } from '@pavilion/database';
import type { ColumnType, Generated, Kysely, Selectable, Updateable } from 'kysely';
import type { Fields } from './stored-fields';

/** Read as a value, written as JSON text. */
type Json<Value> = ColumnType<Value, never, string | null>;

interface BrandsTable {
  id: string;
  currency: string;
  money_mode: MoneyMode;
  status: Generated<BrandStatus>;
  title: string | null;
  logo_url: string | null;
  otp_required: boolean | null;
  email_required: boolean | null;
  time_zone: string | null;
  banners: Json<Banner[] | null>;
  announcements: Json<Announcement[]>;
  /** A discarded draft keeps its row, so that other nodes hear that it is gone. */
  origin: Generated<'source' | 'studio' | 'discarded'>;
  /** A studio brand's whole definition, or what lies over a brand app's. Null until the first publish. */
  published: Json<Fields | null>;
  published_version: Generated<number>;
  /** Each earlier rate, with the time at which it ended. */
  past_commissions: Json<{ bps: number; until: number }[]>;
  /** What lies over `published`. */
  draft: Json<Fields>;
  /** Who last saved each field. */
  draft_authors: Json<Partial<Record<BrandField, string>>>;
  draft_revision: Generated<number>;
  preview_token: Generated<string>;
  previewed_at: Date | null;
  /** Rises with every change, so that a node can tell whether its copy is current. */
  version: Generated<number>;
}

interface BrandVersionsTable {
  brand_id: string;
  version: number;
  fields: ColumnType<Fields, string, never>;
  changes: ColumnType<BrandVersion['changes'], string, never>;
  restores: number | null;
  published_at: Date;
  published_by: string;
}

export type BrandRow = Selectable<BrandsTable>;
export type BrandChange = Omit<Updateable<BrandsTable>, 'id' | 'version'>;

export type Tables = {
  brands: BrandsTable;
  brand_versions: BrandVersionsTable;
  brand_pictures: { name: string; brand_id: string; bytes: Buffer; uploaded_at: Date };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
