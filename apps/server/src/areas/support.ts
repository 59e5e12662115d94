import { exchangeBetSubject } from '@pavilion/betting';
import { paymentSubject } from '@pavilion/cashier';
import { roundSubject } from '@pavilion/casino-service';
import type { BrandTexts } from '@pavilion/ports';
import { sportsbookBetSubject } from '@pavilion/sportsbook-service';
import { createSupport, MAIL_SETTINGS, mailerFrom, supportMigrations } from '@pavilion/support';
import { defineArea } from './area';

export const supportArea = defineArea({
  settings: MAIL_SETTINGS,
  migrations: supportMigrations,
  wire: (core, settings, others: () => { brands: { texts: BrandTexts } }) =>
    createSupport({
      ...core,
      port: settings.PORT,
      mailer: mailerFrom(settings),
      brandTexts: (...wanted) => others().brands.texts(...wanted),
      subjects: {
        exchange_bet: exchangeBetSubject,
        sportsbook_bet: sportsbookBetSubject,
        round: roundSubject,
        deposit: paymentSubject('deposit'),
        withdrawal: paymentSubject('withdrawal'),
      },
    }),
});
