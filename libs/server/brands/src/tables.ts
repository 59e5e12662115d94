import type { BrandStatus, MoneyMode } from '@pavilion/contract';
import type { Announcement, Banner, ContactTopic } from '@pavilion/contract/site';
import type { Db } from '@pavilion/database';
import type { ColumnType, Generated, Kysely, Selectable, Updateable } from 'kysely';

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
  banners: Json<Banner[] | null>;
  announcements: Json<Announcement[]>;
  /** Rises with every change, so that a node can tell whether its copy is current. */
  version: Generated<number>;
}

interface ContactMessagesTable {
  id: Generated<number>;
  brand_id: string;
  player_id: number | null;
  name: string;
  email: string;
  topic: ContactTopic;
  message: string;
  language: string;
  sent_at: Date;
  closed_at: Date | null;
  closed_by: string | null;
  closed_reason: string | null;
}

export type BrandRow = Selectable<BrandsTable>;
export type ContactMessageRow = Selectable<ContactMessagesTable>;
export type BrandChange = Omit<Updateable<BrandsTable>, 'id' | 'currency' | 'money_mode' | 'version'>;

export type Tables = {
  brands: BrandsTable;
  brand_pictures: { name: string; brand_id: string; bytes: Buffer; uploaded_at: Date };
  contact_messages: ContactMessagesTable;
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
