import { bonusCostsOf } from '@pavilion/bonuses';
import { createReferrals, referralMigrations, type ReferralPorts } from '@pavilion/referrals';
import { defineArea } from './area';

export const referralArea = defineArea({
  migrations: referralMigrations,
  wire: (core, _settings, others: ReferralPorts['others']) =>
    createReferrals(core.platform, { ...core, bonusCostsOf, others }),
});
