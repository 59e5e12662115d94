import type { BonusOffer } from '@pavilion/contract/bonus';
import { bonusRoutes } from '@pavilion/contract/bonus/schemas';
import type { Api, PlayerSession } from '@pavilion/http';
import { amountFromWire, amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { claimsOf, toBonusClaim, toBonusParts } from './claims/claim';
import { cancelClaim, endDueClaims } from './claims/end-claims';
import { claimsPage, claimTotals } from './claims/lists';
import { makeClaim } from './claims/make-claim';
import { type BonusContext, isOnBreak } from './context';
import { convertPoints } from './loyalty/points';
import { readRates, valueOfPoints } from './loyalty/rates';
import { entitlementTo } from './offers/entitlement';
import { currentOffer, listedOffers, type Offer } from './offers/offer';
import { type Standing, standingOf } from './offers/standing';
import type { Sweeper } from './progress/sweeper';

const WRONG_CODES = { max: 20, windowMs: 10 * 60_000 };

function publicOffer({ settings, revision }: Offer): BonusOffer {
  const { maxClaims: _maxClaims, isEnabled: _isEnabled, ...terms } = settings;
  return { ...terms, revision, claimable: null, refusal: null };
}

export function registerPlayerRoutes(api: Api, context: BonusContext, sweeper: Sweeper): void {
  const { platform, brands, ledger } = context;
  const { clock, rateLimiter } = platform;
  const { db } = platform.database;

  async function offerFor(offer: Offer, standing: Standing): Promise<BonusOffer> {
    const grant = await entitlementTo(db, offer, standing);
    const outcome =
      grant instanceof AppError ? { refusal: grant.toBody() } : { claimable: amountToNumber(grant.amount) };
    return { ...publicOffer(offer), ...outcome };
  }

  /** Only unknown codes use up tries. Demo logins are free to make, so they share their address's. */
  async function tryingCode<Result>(
    { playerId, isDemo }: PlayerSession,
    address: string,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const key = `bonus-code:${isDemo ? address : playerId}`;
    await rateLimiter.hit(key, WRONG_CODES);
    let isWrong = false;
    try {
      return await work();
    } catch (error) {
      isWrong = error instanceof AppError && error.code === 'BONUS_CODE_UNKNOWN';
      throw error;
    } finally {
      if (!isWrong) await rateLimiter.refund(key);
    }
  }

  /** So that a player who has just begun a break does not see a bonus that the next check will stop. */
  async function stopIfOnBreak(playerId: number): Promise<void> {
    if (await isOnBreak(context, db, playerId)) await endDueClaims(context, [playerId]);
  }

  api.route(bonusRoutes.promotions, async ({ brand }) => ({
    items: (await listedOffers(db, brand, clock.date())).map(publicOffer),
    loyaltyRateBps: (await readRates(db, brands))(brand.id).rateBps,
  }));

  api.route(bonusRoutes.bonusOffers, async ({ brand, player }) => {
    const standing = await standingOf(context, db, player.playerId);
    if (standing.isOnBreak) return { items: [], loyaltyRateBps: 0, isOnBreak: true };
    const items: BonusOffer[] = [];
    for (const offer of await listedOffers(db, brand, standing.now))
      items.push(await offerFor(offer, standing));
    return { items, loyaltyRateBps: (await readRates(db, brands))(brand.id).rateBps, isOnBreak: false };
  });

  api.route(bonusRoutes.bonusOffer, ({ brand, player, params, request }) =>
    tryingCode(player, request.ip, async () => {
      const standing = await standingOf(context, db, player.playerId);
      if (standing.isOnBreak) throw new AppError('BONUS_ON_BREAK');
      return offerFor(await currentOffer(db, brand, params.code, standing.now), standing);
    }),
  );

  api.route(bonusRoutes.claimBonus, ({ brand, player, idempotency, body, request }) =>
    tryingCode(player, request.ip, async () => {
      await sweeper.catchUp();
      return makeClaim(context, { ...body, brand, playerId: player.playerId, idempotency });
    }),
  );

  api.route(bonusRoutes.cancelBonus, async ({ player: { playerId }, idempotency, body }) => {
    await sweeper.catchUp();
    return cancelClaim(context, { playerId, idempotency }, body.claimId);
  });

  api.route(bonusRoutes.bonusClaims, async ({ player: { playerId }, query }) => {
    await stopIfOnBreak(playerId);
    return claimsPage(db, playerId, query);
  });

  api.route(bonusRoutes.bonusStats, async ({ player: { playerId } }) => {
    await stopIfOnBreak(playerId);
    const active = await claimsOf(db, [playerId]).where('status', '=', 'active').executeTakeFirst();
    const totalsOf = await claimTotals(db, 'player_id', [playerId]);
    return { ...totalsOf(playerId), active: active ? toBonusClaim(active) : null };
  });

  api.route(bonusRoutes.bonusParts, async ({ player: { playerId }, query: { claimId } }) => {
    await stopIfOnBreak(playerId);
    let newest = claimsOf(db, [playerId]).orderBy('id', 'desc').limit(1);
    if (claimId !== undefined) newest = newest.where('id', '=', claimId);
    const claim = await newest.executeTakeFirst();
    if (claim) return { claim: toBonusClaim(claim), items: toBonusParts(claim) };
    if (claimId !== undefined) throw new AppError('BONUS_NOT_FOUND');
    return { claim: null, items: [] };
  });

  api.route(bonusRoutes.loyalty, async ({ brand, player: { playerId } }) => {
    const { wicket: points } = await ledger.walletState(playerId);
    return {
      points,
      value: amountToNumber(valueOfPoints(amountFromWire(points))),
      ...(await readRates(db, brands))(brand.id),
      isOnBreak: await isOnBreak(context, db, playerId),
    };
  });

  api.route(bonusRoutes.convertPoints, async ({ player: { playerId, isDemo }, idempotency, body }) => {
    if (isDemo) throw new AppError('DEMO_NOT_ALLOWED');
    return convertPoints(context, { playerId, idempotency }, body?.amount);
  });
}
