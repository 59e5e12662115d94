import { type Platform, takeVaultTask } from '@pavilion/platform';
import type { Services } from '../services';
import type { Settings } from '../settings';
import { keysToStartWith } from './keys';
import { sealPlainSecrets } from './seal-plain-secrets';

/** What must be done before a node listens. A start that is killed on the way leaves the rest to the next. */
export async function secureStart(platform: Platform, services: Services, settings: Settings): Promise<void> {
  const { database, vault } = platform;
  await vault.open(await keysToStartWith(database, settings));
  await database.transaction(async (tx) => {
    await sealPlainSecrets(tx.db, vault);
    if (!(await takeVaultTask(tx.db, 'retire'))) return;
    for (const area of services.areas) await area.retireSecrets?.(tx);
  });
}
