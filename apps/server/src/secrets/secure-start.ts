import { voidRetiredMatches } from '@pavilion/feeds';
import type { Platform } from '@pavilion/ports';
import { takeVaultTask } from '@pavilion/vault';
import { COMMAND } from '../cli/command-name';
import type { Services } from '../services';
import type { Settings } from '../settings';
import { keysToStartWith } from './keys';
import { sealPlainSecrets } from './seal-plain-secrets';

/** What must be done before a node listens. A start that is killed on the way leaves the rest to the next. */
export async function secureStart(platform: Platform, services: Services, settings: Settings): Promise<void> {
  const { database, vault } = platform;
  const { staff, kyc, identity, betting } = services;
  await staff.accounts.refuseWeakFirstPassword(settings.ADMIN_PASSWORD, COMMAND);
  await vault.open(await keysToStartWith(database, settings));
  await database.transaction(async (tx) => {
    await sealPlainSecrets(tx.db, vault);
    if (!(await takeVaultTask(tx.db, 'retire'))) return;
    for (const area of services.areas) await area.retireSecrets?.(tx);
  });
  await voidRetiredMatches(platform, betting.board);
  // A PostgreSQL server is somebody's installation, and their password was printed at every start.
  if (database.kind === 'server')
    await kyc.closeSamplePlayers(identity.accounts, (playerId) => betting.cancelUnmatched(playerId));
}
