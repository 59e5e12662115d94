import type { Brands } from '@pavilion/brands';
import type { Database } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import type { WrittenBackup } from '../../secrets/backup-key';

type Basics = Pick<Platform, 'database' | 'clock' | 'random' | 'log'>;

/** Where a command's work is done: in its own process, or in the server that holds the embedded database. */
export interface Host {
  /** Its `snapshot` holds up no bet, however long it is read. */
  readonly database: Database;
  now(): Date;
  writeBackup(file: string): Promise<WrittenBackup>;
  withBasics<Result>(work: (basics: Basics) => Promise<Result>): Promise<Result>;
  withBrands<Result>(work: (brands: Brands, basics: Basics) => Promise<Result>): Promise<Result>;
}
