import type { BrandDefinition, DeviceKind } from '@pavilion/contract';
import type { ProviderGame } from '@pavilion/contract/providers';
import type { Db } from '@pavilion/database';
import type { ProvidersContext } from '../context';
import type { GameProvider, OfferedGame } from '../provider';
import { tablesOf } from '../tables';
import type { Restrictions } from './restrictions';

export interface Game extends Pick<OfferedGame, 'name' | 'studio' | 'category'>, Restrictions {
  readonly gameId: string;
  readonly provider: GameProvider;
}

export const serves = (provider: GameProvider, brand: BrandDefinition): boolean =>
  provider.moneyMode === brand.moneyMode && brand.features.includes('providers');

/** Undefined unless this brand may play it now. */
export async function playableGame(
  { providers, lobby }: ProvidersContext,
  db: Db,
  brand: BrandDefinition,
  gameId: string,
): Promise<Game | undefined> {
  const row = await tablesOf(db)
    .selectFrom('provider_games')
    .selectAll()
    .where('game_id', '=', gameId)
    .executeTakeFirst();
  const provider = providers.find(({ id }) => id === row?.provider);
  if (!row || !provider || !serves(provider, brand)) return undefined;
  const { name, studio, category } = row;
  const blockedCountries = row.blocked_countries.match(/\S+/g) ?? [];
  const devices = row.devices.split(' ') as DeviceKind[];
  const isAllowed =
    category === 'sportsbook' ||
    (brand.features.includes('casino') && (await lobby().isEnabled(db, brand.id, gameId)));
  return isAllowed ? { gameId, provider, name, studio, category, blockedCountries, devices } : undefined;
}

export const toProviderGame = ({ gameId, name, studio, category }: Game): ProviderGame => ({
  gameId,
  name,
  studio,
  kind: category === 'sportsbook' ? 'sportsbook' : 'casino',
});
