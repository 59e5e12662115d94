import { bonusCostsOf } from '@pavilion/bonuses';
import type { MatchProducts } from '@pavilion/hedges';
import type { Payments, Restrictions, Verification } from '@pavilion/ports';
import { createReferrals, referralMigrations } from '@pavilion/referrals';
import { defineArea } from './area';

interface Needs extends MatchProducts {
  kyc: Verification;
  cashier: { payments: Payments };
  protection: { restrictions: Restrictions };
}

export const referralArea = defineArea({
  migrations: referralMigrations,
  wire: ({ platform, ledger, brands, notifier, usernamesOf }, _settings, others: () => Needs) =>
    createReferrals(platform, {
      ledger,
      brands,
      notifier,
      usernamesOf,
      bonusCostsOf,
      products: others,
      verification: {
        verifiedAmong: (...args) => others().kyc.verifiedAmong(...args),
        samePersonAmong: (...args) => others().kyc.samePersonAmong(...args),
      },
      payments: { depositsSince: (...args) => others().cashier.payments.depositsSince(...args) },
      restrictions: { among: (...args) => others().protection.restrictions.among(...args) },
    }),
});
