import { bettingMigrations } from '@pavilion/betting';
import { brandsMigrations } from '@pavilion/brands';
import { foundationMigrations, type Migration } from '@pavilion/database';
import { feedsMigrations } from '@pavilion/feeds';
import { identityMigrations } from '@pavilion/identity';
import { ledgerMigrations } from '@pavilion/ledger';
import { notificationsMigrations } from '@pavilion/notifications-service';
import { clockMigration } from '@pavilion/scheduling';
import { staffMigrations } from '@pavilion/staff';
import { vaultMigrations } from '@pavilion/vault';
import { AREAS } from './areas';

export const migrations: Migration[] = [
  ...foundationMigrations,
  clockMigration,
  ...vaultMigrations,
  ...brandsMigrations,
  ...ledgerMigrations,
  ...identityMigrations,
  ...staffMigrations,
  ...bettingMigrations,
  ...feedsMigrations,
  ...notificationsMigrations,
  ...Object.values(AREAS).flatMap((area) => area.migrations),
];
