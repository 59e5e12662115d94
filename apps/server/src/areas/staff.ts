import { createStaff, staffMigrations } from '@pavilion/staff';
import { defineArea } from './area';

export const staffArea = defineArea({
  migrations: staffMigrations,
  wire: ({ platform, brands, playerFor }) => createStaff(platform, brands, playerFor),
});
