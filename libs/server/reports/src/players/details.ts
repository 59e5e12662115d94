import type { WalletState } from '@pavilion/contract';
import type { StaffPlayer } from '@pavilion/contract/staff';
import { type Db, rowsOf } from '@pavilion/database';
import { type Amount, amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { type PlayerRow, playerRowFrom, ROW_COLUMNS } from './search';

type DetailsRow = PlayerRow &
  Pick<
    StaffPlayer,
    'isPhoneVerified' | 'hasTwoFactor' | 'agentCode' | 'registeredFrom' | 'blockedBy' | 'restrictions'
  > &
  Record<keyof StaffPlayer['totals'], Amount> & { lastLoginAt: Date | null };

export async function playerDetails(db: Db, playerId: number, wallet: WalletState): Promise<StaffPlayer> {
  const [row] = await rowsOf(
    db,
    sql<DetailsRow>`
      select ${ROW_COLUMNS}, is_phone_verified as "isPhoneVerified", totp_step is not null as "hasTwoFactor",
        agent_code as "agentCode", registered_from as "registeredFrom", restrictions, paid.*, played.*,
        (select username from staff where id = blocked_by) as "blockedBy",
        (select max(last_login_at) from player_addresses where player_id = ${playerId}) as "lastLoginAt"
      from players join wallets on player_id = players.id,
        (select coalesce(sum(amount) filter (where kind = 'deposit'), 0)::bigint as deposits,
            coalesce(sum(amount) filter (where kind = 'withdrawal'), 0)::bigint as withdrawals
          from payment_requests where player_id = ${playerId} and status = 'approved' and failed_at is null) as paid,
        (select coalesce(sum(staked) filter (where not is_void), 0)::bigint as turnover,
            coalesce(sum(result - commission), 0)::bigint as result
          from settled_wagers where player_id = ${playerId}) as played
      where players.id = ${playerId}`,
  );
  if (!row) throw new AppError('NOT_FOUND');
  const { deposits, withdrawals, turnover, result, lastLoginAt, ...player } = row;
  return {
    ...player,
    ...playerRowFrom(player),
    lastLoginAt: lastLoginAt?.toISOString() ?? null,
    wallet,
    totals: {
      deposits: amountToNumber(deposits),
      withdrawals: amountToNumber(withdrawals),
      turnover: amountToNumber(turnover),
      result: amountToNumber(result),
    },
  };
}
