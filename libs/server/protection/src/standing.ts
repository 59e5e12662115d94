import type { BrandDefinition } from '@pavilion/contract';
import {
  type BreakKind,
  type LimitKind,
  type LimitPeriod,
  STRICT_REALITY_CHECK_MINUTES,
} from '@pavilion/contract/protection';
import { type Db, rowsOf } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { Restriction } from '@pavilion/ports';
import { sql } from 'kysely';
import { IS_INHERITED } from './breaks/inherited';

export interface Limit {
  readonly playerId: number;
  readonly kind: LimitKind;
  readonly period: LimitPeriod;
  readonly amount: Amount;
  readonly confirmFrom: Date | null;
  readonly pendingAmount: Amount | null;
}

/** What a player has asked for, or had put on them. */
export interface Standing {
  readonly restriction: Restriction | null;
  readonly limits: Limit[];
  readonly hasChosenLimits: boolean;
  readonly realityCheckMinutes: number | null;
}

type Row = Omit<Limit, 'kind'> &
  Pick<Standing, 'hasChosenLimits' | 'realityCheckMinutes'> & {
    kind: LimitKind | null;
    breakKind: BreakKind | null;
    until: Date | null;
  };

/** One indexed query for any number of players. For those with no limit it is all that the guard reads. */
export async function standingsOf(
  db: Db,
  playerIds: readonly number[],
  now: Date,
): Promise<Map<number, Standing>> {
  const rows = await rowsOf(
    db,
    sql<Row>`
      select p.id as "playerId", b.kind as "breakKind", b.until, l.kind, l.period, l.amount,
        l.confirm_from as "confirmFrom", l.pending_amount as "pendingAmount",
        c.limits_chosen_at is not null as "hasChosenLimits", c.reality_check_minutes as "realityCheckMinutes"
      from players p
      left join lateral (
        select kind, until from player_breaks
        where (player_id = p.id or ${IS_INHERITED}) and (until is null or until > ${now})
        order by until desc nulls first limit 1) b on true
      left join protection_choices c on c.player_id = p.id
      left join player_limits l on l.player_id = p.id
      where p.id = any(${playerIds}::int[])`,
  );
  const standings = new Map<number, Standing>();
  for (const { breakKind, until, hasChosenLimits, realityCheckMinutes, kind, ...limit } of rows) {
    const restriction = breakKind && { kind: breakKind, until };
    const standing: Standing = standings.get(limit.playerId) ?? {
      restriction,
      limits: [],
      hasChosenLimits,
      realityCheckMinutes,
    };
    if (kind) standing.limits.push({ ...limit, kind });
    standings.set(limit.playerId, standing);
  }
  return standings;
}

export async function standingOf(db: Db, playerId: number, now: Date): Promise<Standing> {
  const standing = (await standingsOf(db, [playerId], now)).get(playerId);
  if (!standing) throw new Error(`There is no player ${playerId}`);
  return standing;
}

export const isStrict = (brand: BrandDefinition | undefined): boolean =>
  brand?.protectionProfile === 'strict';

export const realityCheckOf = (
  brand: BrandDefinition | undefined,
  { realityCheckMinutes }: Standing,
): number | null => realityCheckMinutes ?? (isStrict(brand) ? STRICT_REALITY_CHECK_MINUTES : null);
