import type { BrandDefinition } from '@pavilion/contract';
import { STRICT_REALITY_CHECK_MINUTES } from '@pavilion/contract/protection';
import type { Db } from '@pavilion/database';
import type { Restriction } from '@pavilion/ports';
import { isInherited } from './breaks/inherited';
import type { Context } from './context';
import { type Tables, tablesOf } from './tables';

export type Limit = Tables['player_limits'];

/** What a player has asked for, or had put on them. */
export interface Standing {
  readonly restriction: Restriction | null;
  readonly limits: Limit[];
  readonly hasChosenLimits: boolean;
  readonly realityCheckMinutes: number | null;
}

/** One indexed query for any number of players. For those with no limit it is all that the guard reads. */
export async function standingsOf(
  { players, clock }: Context,
  db: Db,
  playerIds: readonly number[],
): Promise<Map<number, Standing>> {
  const rows = await tablesOf(db)
    .selectFrom(players.selectByIds(db, playerIds).as('p'))
    .leftJoinLateral(
      (outer) =>
        outer
          .selectFrom('player_breaks')
          .select(['kind as breakKind', 'until'])
          .where((eb) =>
            eb.or([eb('player_id', '=', eb.ref('p.id')), isInherited(eb.ref('p.id'), eb.ref('p.phone'))]),
          )
          .where((eb) => eb('until', 'is', null).or('until', '>', clock.date()))
          .orderBy('until', (order) => order.desc().nullsFirst())
          .limit(1)
          .as('longest'),
      (join) => join.onTrue(),
    )
    .leftJoin('protection_choices', 'protection_choices.player_id', 'p.id')
    .leftJoin('player_limits', 'player_limits.player_id', 'p.id')
    .select(['p.id', 'breakKind', 'until', 'limits_chosen_at', 'reality_check_minutes'])
    .selectAll('player_limits')
    .execute();
  const standings = new Map<number, Standing>();
  for (const { id, breakKind, until, limits_chosen_at, reality_check_minutes, ...limit } of rows) {
    const standing: Standing = standings.get(id) ?? {
      restriction: breakKind && { kind: breakKind, until },
      limits: [],
      hasChosenLimits: limits_chosen_at !== null,
      realityCheckMinutes: reality_check_minutes,
    };
    if (limit.kind) standing.limits.push(limit as Limit);
    standings.set(id, standing);
  }
  return standings;
}

export async function standingOf(context: Context, db: Db, playerId: number): Promise<Standing> {
  const standing = (await standingsOf(context, db, [playerId])).get(playerId);
  if (!standing) throw new Error(`There is no player ${playerId}`);
  return standing;
}

export async function saveChoice(
  db: Db,
  playerId: number,
  choice: Partial<Tables['protection_choices']>,
): Promise<void> {
  await tablesOf(db)
    .insertInto('protection_choices')
    .values({ ...choice, player_id: playerId })
    .onConflict((row) => row.column('player_id').doUpdateSet(choice))
    .execute();
}

export const isStrict = (brand: BrandDefinition | undefined): boolean =>
  brand?.protectionProfile === 'strict';

export const realityCheckOf = (
  brand: BrandDefinition | undefined,
  { realityCheckMinutes }: Standing,
): number | null => realityCheckMinutes ?? (isStrict(brand) ? STRICT_REALITY_CHECK_MINUTES : null);
