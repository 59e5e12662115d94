import type { BrandDefinition } from '@pavilion/contract';
import { KYC_PATH, type KycState, type KycStatus } from '@pavilion/contract/kyc';
import { anyOf, type Db } from '@pavilion/database';
import type { Guard, MoneyRequest, Verification } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Context } from './context';
import { tablesOf } from './tables';

type Kind = MoneyRequest['kind'];

export const neededFor = ({ protectionProfile, moneyMode }: BrandDefinition): KycState['neededFor'] =>
  protectionProfile === 'strict' || moneyMode === 'real' ? 'play' : 'withdrawal';

/** A standard play-money brand may leave the check out. Any other stays locked without it. */
function isNeeded(brand: BrandDefinition | undefined, kind: Kind): boolean {
  if (!brand || neededFor(brand) === 'play') return true;
  return kind === 'withdrawal' && brand.features.includes('kyc');
}

type Checks = Omit<Verification, 'identityOf' | 'samePersonAmong'> & { guard: Guard };

export function createChecks({ clock, brands }: Context): Checks {
  async function statusesOf(db: Db, playerIds: readonly number[]): Promise<Map<number, KycStatus>> {
    if (playerIds.length === 0) return new Map();
    const rows = await tablesOf(db)
      .selectFrom('kyc_requests')
      .select(['player_id', 'status'])
      .where('player_id', '=', anyOf(playerIds))
      // Literals, so that a prepared plan can use the index of open requests.
      .where('status', 'in', [sql.lit<KycStatus>('pending'), sql.lit<KycStatus>('approved')])
      .where((row) => row('due_at', 'is', null).or('due_at', '>', clock.date()))
      .execute();
    return new Map(rows.map((row) => [row.player_id, row.status]));
  }

  function refusal(status: KycStatus | undefined, brandId: string, kind: Kind): AppError | null {
    if (status === 'approved' || !isNeeded(brands.get(brandId), kind)) return null;
    return new AppError(status === 'pending' ? 'KYC_PENDING' : 'KYC_REQUIRED', { unlockAt: KYC_PATH });
  }

  return {
    async guard({ db }, players) {
      const playerIds = players.map(({ playerId }) => playerId);
      const statuses = await statusesOf(db, playerIds);
      return { refusalFor: ({ playerId, brandId, kind }) => refusal(statuses.get(playerId), brandId, kind) };
    },
    async verifiedAmong(db, playerIds) {
      const statuses = await statusesOf(db, playerIds);
      return new Set(playerIds.filter((id) => statuses.get(id) === 'approved'));
    },
    refusalFor: async (db, { playerId, brandId }, kind) =>
      refusal((await statusesOf(db, [playerId])).get(playerId), brandId, kind),
  };
}
