import type { BrandDefinition } from '@pavilion/contract';
import { BONUS_GAMES, BONUS_LIMITS, type OfferSettings } from '@pavilion/contract/bonus';
import type { Db } from '@pavilion/database';
import { AppError, isUniqueViolation } from '@pavilion/runtime';
import { tablesOf } from '../tables';
import { hasProduct, maxRolloverOf, type Offer, OFFER_COLUMNS, openOffers, statusOf } from './offer';

function problemOf(offer: OfferSettings, brand: BrandDefinition): string | undefined {
  const { type, product, amount, percent, cap, minDeposit, rollover, weights, startsAt, endsAt } = offer;
  const isCashback = type === 'cashback';
  const games: readonly string[] = BONUS_GAMES[product];
  const rules: [isBroken: boolean, problem: string][] = [
    [!brand.features.includes('bonus'), `${brand.name} has no bonuses`],
    [offer.isEnabled && !hasProduct(brand, product), `${brand.name} has no ${product}`],
    [(amount === null) === (percent === null), 'give either an amount or a percentage'],
    [(percent === null) !== (cap === null), 'a percentage needs a cap, and an amount has none'],
    [isCashback !== (offer.period !== null), 'cashback needs a period, and no other type has one'],
    [
      isCashback && (percent === null || percent > 100 || minDeposit !== null),
      'cashback is a percentage of 100 at most, with no deposit',
    ],
    [
      !isCashback && minDeposit === null && (type === 'reload' || percent !== null),
      'a reload or a percentage needs a smallest deposit',
    ],
    [
      !isCashback && minDeposit === null && offer.claimsPerPlayer === null,
      'an offer with no deposit needs a limit of claims for each player',
    ],
    [
      offer.isEnabled && rollover > maxRolloverOf(brand),
      `${brand.name} is a strict brand, which allows a rollover multiple of ${maxRolloverOf(brand)} at most`,
    ],
    [rollover === 0 && offer.parts > 1, 'with no rollover there is one part'],
    [
      Object.keys(weights).some((game) => !games.includes(game)),
      `a ${product} offer has weights for ${games.join(', ')} only`,
    ],
    [
      rollover > 0 && Object.values(weights).filter((weight) => weight === 0).length === games.length,
      'no game counts toward its rollover',
    ],
    [
      startsAt !== null && endsAt !== null && Date.parse(endsAt) <= Date.parse(startsAt),
      'it ends before it starts',
    ],
    [
      [startsAt, endsAt].some((moment) => moment !== null && !/^2\d{3}-/.test(moment)),
      'its dates must be in the years 2000 to 2999',
    ],
  ];
  return rules.find(([isBroken]) => isBroken)?.[1];
}

const inUtc = (moment: string | null): string | null => moment && new Date(moment).toISOString();

/** Adds an offer, or with `id` replaces one. */
export async function saveOffer(
  db: Db,
  brand: BrandDefinition,
  given: OfferSettings,
  now: Date,
  id?: number,
): Promise<Offer> {
  const cause = problemOf(given, brand);
  if (cause) throw new AppError('OFFER_INVALID', { cause });
  const others = (await openOffers(db, brand, now)).filter((offer) => offer.id !== id);
  if (others.length >= BONUS_LIMITS.openOffers && ['live', 'scheduled'].includes(statusOf(given, now)))
    throw new AppError('OFFER_INVALID', {
      cause: `a brand can have ${BONUS_LIMITS.openOffers} live or scheduled offers at most`,
    });

  const { code } = given;
  const settings = JSON.stringify({ ...given, startsAt: inUtc(given.startsAt), endsAt: inUtc(given.endsAt) });
  const write =
    id === undefined
      ? tablesOf(db)
          .insertInto('bonus_offers')
          .values({ brand_id: brand.id, code, settings, created_at: now })
          .returning(OFFER_COLUMNS)
      : tablesOf(db)
          .updateTable('bonus_offers')
          .set((eb) => ({ code, settings, revision: eb('revision', '+', 1) }))
          .where('id', '=', id)
          .returning(OFFER_COLUMNS);
  return write.executeTakeFirstOrThrow().catch((error: unknown) => {
    throw isUniqueViolation(error) ? new AppError('OFFER_CODE_TAKEN', { code }) : error;
  });
}
