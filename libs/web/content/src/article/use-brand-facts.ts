import { useBrand, useFormat, useIsProviderMode } from '@pavilion/app-kit';
import { FEATURE_IDS } from '@pavilion/contract';
import { DEMO_BALANCE, offersDemo } from '@pavilion/contract/accounts';
import { MAX_OPEN_ORDERS_PER_MARKET } from '@pavilion/contract/betting';
import { BET_DELAYS_MS } from '@pavilion/contract/matches';
import { NOTIFICATION_KEPT_DAYS, RETENTION_DAYS } from '@pavilion/contract/site';

export interface BrandFacts {
  /** What fills the gaps of a text, besides `{{brand}}`. */
  values: Record<
    | 'commission'
    | 'minStake'
    | 'maxStake'
    | 'demoBalance'
    | 'maxOpenBets'
    | 'notificationDays'
    | `${keyof typeof RETENTION_DAYS}Days`
    | `${keyof typeof BET_DELAYS_MS}Delay`,
    string
  >;
  /** Whether a part marked `only` applies to this brand. */
  applies(part: { only?: string }): boolean;
}

const BASIS_POINTS = 10_000;

export function useBrandFacts(): BrandFacts {
  const brand = useBrand();
  const format = useFormat();
  const hasOwnServer = !useIsProviderMode();
  const percent = new Intl.NumberFormat(format.locale, { style: 'percent', maximumFractionDigits: 2 });
  const seconds = new Intl.NumberFormat(format.locale, {
    style: 'unit',
    unit: 'second',
    unitDisplay: 'long',
  });
  const delay = (market: keyof typeof BET_DELAYS_MS): string => seconds.format(BET_DELAYS_MS[market] / 1000);

  const conditions: Record<string, boolean | undefined> = {
    ...Object.fromEntries(FEATURE_IDS.map((id) => [id, brand.features.includes(id) && hasOwnServer])),
    play: brand.moneyMode === 'play',
    real: brand.moneyMode === 'real',
    demo: offersDemo(brand),
    exchange: brand.features.includes('sports-exchange'),
    profile: brand.features.includes('account') && hasOwnServer,
    'no-protection': !(brand.features.includes('protection') && hasOwnServer),
  };

  return {
    values: {
      commission: percent.format(brand.commissionBps / BASIS_POINTS),
      minStake: format.money(brand.minStake),
      maxStake: format.money(brand.maxStake),
      demoBalance: format.money(DEMO_BALANCE),
      maxOpenBets: format.number(MAX_OPEN_ORDERS_PER_MARKET),
      notificationDays: format.number(NOTIFICATION_KEPT_DAYS),
      visitorMessageDays: format.number(RETENTION_DAYS.visitorMessage),
      guestDays: format.number(RETENTION_DAYS.guest),
      cancelledPaymentFileDays: format.number(RETENTION_DAYS.cancelledPaymentFile),
      refusedPaymentFileDays: format.number(RETENTION_DAYS.refusedPaymentFile),
      undecidedDocumentDays: format.number(RETENTION_DAYS.undecidedDocument),
      cricketDelay: delay('cricket'),
      soccerDelay: delay('soccer'),
      tennisDelay: delay('tennis'),
      fancyDelay: delay('fancy'),
    },
    applies: ({ only }) =>
      (only?.split(' ') ?? []).every((name) => {
        const isMet = conditions[name];
        if (isMet !== undefined) return isMet;
        throw new Error(`"only": "${name}" is not one of ${Object.keys(conditions).join(', ')}.`);
      }),
  };
}
