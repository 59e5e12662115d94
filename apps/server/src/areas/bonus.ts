import {
  auditBonuses,
  type BonusContext,
  bonusMigrations,
  type BonusPlayer,
  createBonuses,
} from '@pavilion/bonuses';
import { rowsOf } from '@pavilion/database';
import { hedgeMigrations } from '@pavilion/hedges';
import { sql } from 'kysely';
import { defineArea } from './area';

const playersOf: BonusContext['playersOf'] = (db, playerIds) =>
  rowsOf(
    db,
    sql<BonusPlayer>`
      select id, brand_id as "brandId", is_demo as "isDemo", created_at as "registeredAt" from players where id = any(${playerIds}::int[])`,
  );

export const bonusArea = defineArea({
  settings: {},
  migrations: [...bonusMigrations, ...hedgeMigrations],
  auditors: [auditBonuses],
  wire: (core, _settings, others: BonusContext['others']) => createBonuses({ ...core, others, playersOf }),
});
