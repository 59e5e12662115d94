import type { BrandDefinition } from '@pavilion/contract';
import {
  DEFAULT_ODDS_FORMAT,
  DEFAULT_STAKE_BUTTONS,
  type Preferences,
  type Profile,
} from '@pavilion/contract/accounts';
import type { PlayerSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { hasTwoFactor } from '@pavilion/vault';
import { sql } from 'kysely';
import type { Context } from './context';
import { DOWNLOADS } from './limits';
import { playerById, userOf } from './players';
import { devicesOf } from './sessions';
import { type Player, tablesOf } from './tables';

/** What other services keep about a player, by the name that it has in the download. */
export type PersonalDataSources = Record<string, (playerId: number) => Promise<unknown>>;

const isStake = ({ minStake, maxStake }: BrandDefinition, stake: number): boolean =>
  stake >= minStake && stake <= maxStake && /^\d+(\.\d\d?)?$/.test(String(stake));

function preferencesOf(brand: BrandDefinition, { preferences }: Pick<Player, 'preferences'>): Preferences {
  // The brand's limits may have moved since the buttons were chosen.
  const usable = (preferences.stakeButtons ?? DEFAULT_STAKE_BUTTONS).filter((stake) => isStake(brand, stake));
  return {
    stakeButtons: usable.length > 0 ? usable : [brand.minStake],
    oddsFormat: preferences.oddsFormat ?? DEFAULT_ODDS_FORMAT,
    favourites: preferences.favourites,
  };
}

export async function profileOf(
  { database, ledger, restrictions }: Context,
  brand: BrandDefinition,
  playerId: number,
): Promise<Profile> {
  const isOnBreak = (await restrictions.among(database.db, [playerId])).has(playerId);
  const player = await playerById(database.db, playerId);
  return {
    ...userOf(player),
    wallet: await ledger.walletState(playerId),
    preferences: preferencesOf(brand, player),
    createdAt: player.created_at.toISOString(),
    ...(isOnBreak && { isOnBreak }),
    ...(player.restrictions && { restrictions: player.restrictions }),
    ...(player.email && { email: player.email }),
    ...(player.phone && { mobile: player.phone, isMobileVerified: player.is_phone_verified }),
    ...(player.password_changed_at && { passwordChangedAt: player.password_changed_at.toISOString() }),
    ...(hasTwoFactor(player) && { twoFactor: { recoveryCodesLeft: player.recovery_code_hashes.length } }),
  };
}

export async function updatePreferences(
  { database, push }: Context,
  brand: BrandDefinition,
  playerId: number,
  { stakeButtons, oddsFormat, favourites }: Partial<Preferences>,
): Promise<Preferences> {
  if (stakeButtons?.some((stake) => !isStake(brand, stake))) {
    throw new AppError('STAKE_BUTTON_RANGE', { min: brand.minStake, max: brand.maxStake });
  }
  const changes = JSON.stringify({
    oddsFormat,
    favourites,
    stakeButtons: stakeButtons && [...new Set(stakeButtons)],
  });
  const player = await tablesOf(database.db)
    .updateTable('players')
    .set({ preferences: sql`preferences || ${changes}::jsonb` })
    .where('id', '=', playerId)
    .returning('preferences')
    .executeTakeFirstOrThrow();
  push.toPlayer(playerId, 'session_refresh', {});
  return preferencesOf(brand, player);
}

/** Everything but secrets and their hashes. */
export async function personalDataOf(
  context: Context,
  brand: BrandDefinition,
  session: PlayerSession,
  sources: PersonalDataSources,
): Promise<Record<string, unknown>> {
  const { database, clock, rateLimiter } = context;
  const { playerId } = session;
  await rateLimiter.hit(`downloads:${playerId}`, DOWNLOADS);
  const player = await playerById(database.db, playerId);
  const data: Record<string, unknown> = {
    site: brand.name,
    exportedAt: clock.date().toISOString(),
    profile: await profileOf(context, brand, playerId),
    registration: { address: player.registered_from, agentCode: player.agent_code, source: player.source },
    devices: await devicesOf(context, session),
    loginAddresses: await tablesOf(database.db)
      .selectFrom('player_addresses')
      .select(['network as address', 'last_login_at as lastLoginAt'])
      .where('player_id', '=', playerId)
      .execute(),
    accountHistory: await tablesOf(database.db)
      .selectFrom('account_events')
      .select(['at', 'action', 'detail'])
      .where('player_id', '=', playerId)
      .orderBy('id', 'desc')
      .execute(),
  };
  for (const [subject, read] of Object.entries(sources)) data[subject] = await read(playerId);
  return data;
}
