import { auditBonuses, type BonusContext, bonusMigrations, createBonuses } from '@pavilion/bonuses';
import { hedgeMigrations } from '@pavilion/hedges';
import { defineArea } from './area';

export const bonusArea = defineArea({
  migrations: [...bonusMigrations, ...hedgeMigrations],
  auditors: [auditBonuses],
  wire: (core, _settings, others: BonusContext['others']) => createBonuses({ ...core, others }),
});
