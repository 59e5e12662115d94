import { bettingMigrations } from '@pavilion/betting';
import { brandsMigrations } from '@pavilion/brands';
import { feedsMigrations } from '@pavilion/feeds';
import { identityMigrations } from '@pavilion/identity';
import { ledgerMigrations } from '@pavilion/ledger';
import { notificationsMigrations } from '@pavilion/notifications-service';
import { type Migration, platformMigrations, vaultMigrations } from '@pavilion/platform';
import { staffMigrations } from '@pavilion/staff';
import { AREAS } from './areas';

export const migrations: Migration[] = [
  ...platformMigrations,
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
