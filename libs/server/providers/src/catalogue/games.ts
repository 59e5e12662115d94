import type { BrandDefinition } from '@pavilion/contract';
import type { ProviderGame } from '@pavilion/contract/providers';
import { type Db, rowsOf } from '@pavilion/database';
import { sql } from 'kysely';
import type { ProvidersContext } from '../context';
import type { GameProvider, OfferedGame } from '../provider';
import { RESTRICTION_COLUMNS, type Restrictions } from './restrictions';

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
  const [row] = await rowsOf(
    db,
    sql<Omit<Game, 'gameId' | 'provider'> & { provider: string }>`
      select provider, name, studio, category, ${RESTRICTION_COLUMNS} from provider_games where game_id = ${gameId}`,
  );
  const provider = providers.find(({ id }) => id === row?.provider);
  if (!row || !provider || !serves(provider, brand)) return undefined;
  const isAllowed =
    row.category === 'sportsbook' ||
    (brand.features.includes('casino') && (await lobby().isEnabled(db, brand.id, gameId)));
  return isAllowed ? { ...row, gameId, provider } : undefined;
}

export const toProviderGame = ({ gameId, name, studio, category }: Game): ProviderGame => ({
  gameId,
  name,
  studio,
  kind: category === 'sportsbook' ? 'sportsbook' : 'casino',
});
