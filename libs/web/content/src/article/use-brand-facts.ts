import { useBrand, useFormat, useIsProviderMode } from '@pavilion/app-kit';
import { FEATURE_IDS, type FeatureId } from '@pavilion/contract';
import { DEMO_BALANCE, offersDemo } from '@pavilion/contract/accounts';
import { MAX_OPEN_ORDERS_PER_MARKET } from '@pavilion/contract/betting';
import { FANCY_BET_DELAY_MS, type Sport, SPORT_NAMES, SPORTS } from '@pavilion/contract/matches';
import {
  NOTIFICATION_KEPT_DAYS,
  type PageCondition,
  type PageGap,
  RETENTION_DAYS,
} from '@pavilion/contract/site';

export interface BrandFacts {
  /** What fills the gaps of a text, besides `{{brand}}`. */
  values: Record<Exclude<PageGap, 'brand'>, string>;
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
  const sportDelays = Object.fromEntries(
    SPORT_NAMES.map((sport) => [`${sport}Delay`, seconds.format(SPORTS[sport].betDelayMs / 1000)]),
  ) as Record<`${Sport}Delay`, string>;

  const conditions: Record<PageCondition, boolean> = {
    ...(Object.fromEntries(
      FEATURE_IDS.map((id) => [id, brand.features.includes(id) && hasOwnServer]),
    ) as Record<FeatureId, boolean>),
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
      ...sportDelays,
      fancyDelay: seconds.format(FANCY_BET_DELAY_MS / 1000),
    },
    applies: ({ only }) =>
      (only?.split(' ') ?? []).every((name) => {
        if (Object.hasOwn(conditions, name)) return conditions[name as PageCondition];
        throw new Error(`"only": "${name}" is not one of ${Object.keys(conditions).join(', ')}.`);
      }),
  };
}
