import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';

/** The net cash that each player got as released bonuses, cashback and converted points. `until` is left out. */
export type BonusCosts = (
  db: Db,
  playerIds: readonly number[],
  period: { from: Date; until: Date },
) => Promise<Map<number, Amount>>;
