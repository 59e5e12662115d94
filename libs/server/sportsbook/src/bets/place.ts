import type { BrandDefinition } from '@pavilion/contract';
import {
  eventKeyOf,
  MAX_OPEN_SPORTSBOOK_BETS,
  MAX_SLIP_SELECTIONS,
  type SportsbookBet,
  type SportsbookSlip,
} from '@pavilion/contract/sportsbook';
import type { Transaction } from '@pavilion/database';
import type { IdempotentRequest } from '@pavilion/http';
import { balanceOf, type Wallet } from '@pavilion/ledger';
import {
  type Amount,
  amountFromNumber,
  amountFromWire,
  amountToNumber,
  isWholeCents,
  negate,
  sum,
} from '@pavilion/money';
import { betDelayOf, fixedOddsFrom, fixedReturn } from '@pavilion/odds';
import { poolOf } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import type { Context } from '../context';
import type { Offer } from '../offers/offer';
import { lockOffers } from '../offers/read-offers';
import { type AskedLeg, toSportsbookBet } from './bet';
import { HOLD, holdOpenStakes, insertBet, openStakesOf } from './bet-store';
import { checkHouseLimits, checkOdds, priceLeg } from './checks';

interface SlipRequest {
  readonly brand: BrandDefinition;
  readonly playerId: number;
  readonly idempotency: IdempotentRequest | null;
  readonly slip: SportsbookSlip;
}

function readBet(
  { minStake, maxStake }: BrandDefinition,
  asked: SportsbookSlip['bets'][number],
): { stake: Amount; legs: AskedLeg[] } {
  const stake = amountFromNumber(asked.stake);
  if (stake === null || stake <= 0n || !isWholeCents(stake)) throw new AppError('INVALID_STAKE');
  if (stake < amountFromWire(minStake)) throw new AppError('STAKE_TOO_LOW', { min: minStake });
  if (stake > amountFromWire(maxStake)) throw new AppError('STAKE_TOO_HIGH', { max: maxStake });
  if (new Set(asked.legs.map(({ marketKey }) => eventKeyOf(marketKey))).size < asked.legs.length)
    throw new AppError('LEGS_OF_ONE_EVENT');
  return { stake, legs: asked.legs.map(({ odds, ...leg }) => ({ ...leg, seenOdds: fixedOddsFrom(odds) })) };
}

async function admit(
  { guard }: Context,
  tx: Transaction,
  wallet: Readonly<Wallet>,
  stakes: Amount[],
): Promise<void> {
  const player = { playerId: wallet.playerId, brandId: wallet.brandId };
  const check = await guard(tx, [player]);
  for (const stake of stakes) {
    const request = { ...player, kind: 'stake', product: 'sportsbook', amount: stake, risk: stake } as const;
    const refusal = check.refusalFor(request);
    if (refusal) throw refusal;
    check.accepted?.(request);
  }
  const [balance, needed] = [balanceOf(wallet), sum(stakes)];
  if (balance < 0n) throw new AppError('BALANCE_IN_DEBT', { debt: amountToNumber(negate(balance)) });
  if (needed > balance)
    throw new AppError('INSUFFICIENT_FUNDS', {
      needed: amountToNumber(needed),
      balance: amountToNumber(balance),
    });
  const open = (await openStakesOf(tx.db, [player.playerId])).get(player.playerId)?.bets ?? 0;
  if (open + stakes.length > MAX_OPEN_SPORTSBOOK_BETS)
    throw new AppError('TOO_MANY_OPEN_BETS', { max: MAX_OPEN_SPORTSBOOK_BETS });
}

/** Takes every bet of a slip, or none. One with a leg in play is held as pending for the longest of its legs' delays. */
export function placeSlip(
  context: Context,
  { brand, playerId, idempotency, slip }: SlipRequest,
): Promise<{ bets: SportsbookBet[] }> {
  const { ledger, platform, terms } = context;
  const { accept } = slip;
  const pool = poolOf(brand);
  const marketKeys = slip.bets.flatMap(({ legs }) => legs.map(({ marketKey }) => marketKey));
  if (marketKeys.length > MAX_SLIP_SELECTIONS)
    throw new AppError('TOO_MANY_SELECTIONS', { max: MAX_SLIP_SELECTIONS });

  let offers: Offer[] = [];
  const lockFirst = async (tx: Transaction): Promise<unknown> =>
    (offers = await lockOffers(context, tx, pool, marketKeys));

  return ledger.once({ playerId, idempotency, holdReferences: [HOLD], lockFirst }, async (tx, wallets) => {
    const asked = slip.bets.map((bet) => readBet(brand, bet));
    const stakes = asked.map(({ stake }) => stake);
    await admit(context, tx, wallets.get(playerId), stakes);
    const priced = asked.map(({ stake, legs }) => ({
      stake,
      legs: legs.map((leg) => priceLeg(offers, leg)),
    }));
    const everyLeg = priced.flatMap(({ legs }) => legs);
    checkOdds(everyLeg, accept);

    const bets: SportsbookBet[] = [];
    const placedAt = platform.clock.date();
    for (const { stake, legs } of priced) {
      await checkHouseLimits(tx.db, terms, { pool, stake, legs });
      const delayMs = betDelayOf(...legs);
      const bet = await insertBet(tx, brand.id, {
        playerId,
        pool,
        accept,
        stake,
        delayMs,
        placedAt,
        status: delayMs > 0 ? 'pending' : 'open',
        lapseReason: null,
        returns: fixedReturn(stake, legs),
        revision: 0,
        dueAt: new Date(placedAt.getTime() + delayMs),
        settledAt: null,
        legs: legs.map((leg) => ({ ...leg, result: null, winners: 1 })),
      });
      bets.push(toSportsbookBet(bet));
    }
    await holdOpenStakes(tx, wallets, [playerId]);
    return { bets };
  });
}
