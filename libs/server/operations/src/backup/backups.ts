import type { Api } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { createKeeper } from './keeper';
import { type BackupDesk, registerBackupRoutes } from './routes';

export interface Backups {
  registerRoutes(api: Api): void;
  start(): void;
  stop(): Promise<void>;
}

/** The backups that a running server makes and keeps: on its schedule, and for the back office. */
export function createBackups(platform: Platform, desk: BackupDesk): Backups {
  const keeper = createKeeper(platform, desk);
  return {
    registerRoutes: (api) => registerBackupRoutes(api, platform, desk, keeper),
    start: () => keeper.start(),
    stop: () => keeper.stop(),
  };
}
