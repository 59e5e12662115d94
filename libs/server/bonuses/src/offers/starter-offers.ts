import type { BrandDefinition } from '@pavilion/contract';
import type { BonusProduct, OfferSettings } from '@pavilion/contract/bonus';
import type { BonusContext } from '../context';
import { tablesOf } from '../tables';
import { hasProduct, maxRolloverOf } from './offer';
import { saveOffer } from './save-offer';

const STARTER_RATE_BPS = 20;

const named = (
  name: string,
  fr: string,
  it: string,
  es: string,
): Pick<OfferSettings, 'name' | 'translatedNames'> => ({ name, translatedNames: { fr, it, es } });

/** Which stakes count, so that a rollover cannot be cleared at almost no risk. */
export const usualCounting = (
  product: BonusProduct,
): Pick<OfferSettings, 'weights' | 'minOdds' | 'maxStake'> => ({
  weights: product === 'casino' ? { roulette: 50, 'andar-bahar': 50, blackjack: 10 } : {},
  minOdds: 1.5,
  maxStake: 500,
});

const plain = (
  product: BonusProduct,
): Omit<OfferSettings, 'name' | 'translatedNames' | 'code' | 'type' | 'rollover' | 'parts'> => ({
  product,
  amount: null,
  percent: null,
  cap: null,
  minDeposit: null,
  period: null,
  ...usualCounting(product),
  days: 7,
  startsAt: null,
  endsAt: null,
  audience: 'everyone',
  claimsPerPlayer: 1,
  maxClaims: null,
  isEnabled: true,
});

function starterOffers(brand: BrandDefinition): OfferSettings[] {
  const [hasCasino, hasSports] = [brand.features.includes('casino'), hasProduct(brand, 'sports')];
  if (!hasCasino && !hasSports) return [];
  const main = plain(hasCasino ? 'casino' : 'sports');
  const other = plain(hasSports ? 'sports' : 'casino');
  const offers: OfferSettings[] = [
    {
      ...main,
      ...named('Starter bonus', 'Bonus découverte', 'Bonus di prova', 'Bono de inicio'),
      code: 'STARTER',
      type: 'welcome',
      amount: 20,
      rollover: 2,
      parts: 2,
    },
    {
      ...main,
      ...named('Welcome bonus', 'Bonus de bienvenue', 'Bonus di benvenuto', 'Bono de bienvenida'),
      code: 'WELCOME',
      type: 'welcome',
      percent: 100,
      cap: 1000,
      minDeposit: 100,
      rollover: Math.min(hasCasino ? 20 : 8, maxRolloverOf(brand)),
      parts: 5,
      days: 30,
    },
    {
      ...other,
      ...named('Reload bonus', 'Bonus de recharge', 'Bonus ricarica', 'Bono de recarga'),
      code: 'RELOAD',
      type: 'reload',
      percent: 25,
      cap: 500,
      minDeposit: 200,
      rollover: 6,
      parts: 3,
      days: 14,
      claimsPerPlayer: 10,
    },
    {
      ...main,
      ...named('Weekly cashback', 'Cashback hebdomadaire', 'Cashback settimanale', 'Reembolso semanal'),
      code: 'CASHBACK',
      type: 'cashback',
      percent: 10,
      cap: 500,
      period: 'week',
      rollover: 1,
      parts: 1,
      claimsPerPlayer: null,
    },
    {
      ...other,
      ...named('Code bonus', 'Bonus à code', 'Bonus con codice', 'Bono con código'),
      code: 'HELLO50',
      type: 'code',
      amount: 50,
      rollover: 4,
      parts: 4,
    },
  ];
  return offers.filter(({ minDeposit }) => minDeposit === null || brand.features.includes('wallet'));
}

/** Once for each play-money brand: its row of the loyalty rate is the mark, so what staff change stays changed. */
export async function addStarterOffers({ platform, brands }: BonusContext): Promise<void> {
  const playing = brands
    .all()
    .filter(({ moneyMode, features }) => moneyMode === 'play' && features.includes('bonus'));
  for (const brand of playing) {
    await platform.database.transaction(async ({ db }) => {
      const added = await tablesOf(db)
        .insertInto('loyalty_rates')
        .values({ brand_id: brand.id, rate_bps: STARTER_RATE_BPS })
        .onConflict((row) => row.doNothing())
        .executeTakeFirst();
      if (!added.numInsertedOrUpdatedRows) return;
      for (const offer of starterOffers(brand)) await saveOffer(db, brand, offer, platform.clock.date());
    });
  }
}
