import { brandsMigrations } from '@pavilion/brands';
import { foundationMigrations, type Migration } from '@pavilion/database';
import { identityMigrations } from '@pavilion/identity';
import { ledgerMigrations } from '@pavilion/ledger';
import { notificationsMigrations } from '@pavilion/notifications-service';
import { clockMigration } from '@pavilion/scheduling';
import { vaultMigrations } from '@pavilion/vault';
import { AREAS } from './areas';

export const migrations: Migration[] = [
  ...foundationMigrations,
  clockMigration,
  ...vaultMigrations,
  ...brandsMigrations,
  ...ledgerMigrations,
  ...identityMigrations,
  ...notificationsMigrations,
  ...Object.values(AREAS).flatMap((area) => area.migrations ?? []),
];
