import { type Db, everyPage, pageOf } from '@pavilion/database';
import type { Vault } from '@pavilion/vault';
import type { Selectable } from 'kysely';
import { seedsLabel } from '../secrets/labels';
import { type Tables, tablesOf } from '../tables';

export type PairRow = Selectable<Tables['casino_seeds']>;

export interface ServerSeeds {
  readonly serverSeed: string;
  readonly nextServerSeed: string;
}

type Owner = Pick<PairRow, 'player_id' | 'server_seed_hash'>;

export const sealSeeds = (vault: Vault, owner: Owner, seeds: ServerSeeds): string =>
  vault.sealText(JSON.stringify(seeds), seedsLabel(owner.player_id, owner.server_seed_hash));

export function unsealSeeds(vault: Vault, pair: PairRow): ServerSeeds {
  if (pair.sealed_seeds === null) throw new Error(`The seed pair ${pair.id} is not in use`);
  const label = seedsLabel(pair.player_id, pair.server_seed_hash);
  return JSON.parse(vault.unsealText(pair.sealed_seeds, label)) as ServerSeeds;
}

/** Every player's pair in use, a page at a time. */
export function livePairs(db: Db): AsyncGenerator<PairRow[]> {
  const query = tablesOf(db).selectFrom('casino_seeds').selectAll().where('revealed_at', 'is', null);
  return everyPage((page) => pageOf(db, query, 'player_id', page));
}
