import type { BrandDefinition } from '@pavilion/contract';
import {
  eventKeyOf,
  MAX_OPEN_SPORTSBOOK_BETS,
  MAX_SLIP_SELECTIONS,
  selectionKeyOf,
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
  ZERO,
} from '@pavilion/money';
import { betCost, betDelayOf, betReturn, type BetSystem, fixedOddsFrom, systemsFor } from '@pavilion/odds';
import { poolOf } from '@pavilion/push';
import { AppError } from '@pavilion/runtime';
import type { Context } from '../context';
import type { Offer } from '../offers/offer';
import { lockOffers } from '../offers/read-offers';
import { type AskedLeg, toSportsbookBet } from './bet';
import { HOLD, holdOpenStakes, insertBet, openStakesOf } from './bet-store';
import { checkHouseLimits, checkOdds } from './checks';
import { marketKeysOf, priceLeg } from './price-leg';

interface SlipRequest {
  readonly brand: BrandDefinition;
  readonly playerId: number;
  readonly idempotency: IdempotentRequest | null;
  readonly slip: SportsbookSlip;
}

interface AskedBet {
  readonly system: BetSystem | null;
  readonly unitStake: Amount;
  readonly stake: Amount;
  readonly legs: AskedLeg[];
}

/** The least stake is for each line, as each is a bet. The most is for them all. */
function readBet({ minStake, maxStake }: BrandDefinition, asked: SportsbookSlip['bets'][number]): AskedBet {
  const { system = null, legs } = asked;
  if (system && !systemsFor(legs.length).includes(system))
    throw new AppError('SYSTEM_DOES_NOT_FIT', { legs: legs.length });
  const unitStake = amountFromNumber(asked.stake);
  if (unitStake === null || unitStake <= 0n || !isWholeCents(unitStake)) throw new AppError('INVALID_STAKE');
  if (unitStake < amountFromWire(minStake)) throw new AppError('STAKE_TOO_LOW', { min: minStake });
  if (new Set(legs.map(({ marketKey }) => eventKeyOf(marketKey))).size < legs.length)
    throw new AppError('LEGS_OF_ONE_EVENT');
  const stake = betCost(unitStake, asked);
  if (stake > amountFromWire(maxStake)) throw new AppError('STAKE_TOO_HIGH', { max: maxStake });
  return {
    system,
    unitStake,
    stake,
    legs: legs.map(({ odds, ...leg }) => ({ ...leg, seenOdds: fixedOddsFrom(odds) })),
  };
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
  const askedLegs = slip.bets.flatMap(({ legs }) => legs);
  const selections = new Set(askedLegs.map((leg) => [leg, ...(leg.parts ?? [])].map(selectionKeyOf).join()));
  if (selections.size > MAX_SLIP_SELECTIONS)
    throw new AppError('TOO_MANY_SELECTIONS', { max: MAX_SLIP_SELECTIONS });

  let offers: Offer[] = [];
  const lockFirst = async (tx: Transaction): Promise<unknown> =>
    (offers = await lockOffers(context, tx, pool, marketKeysOf(askedLegs)));

  return ledger.once({ playerId, idempotency, holdReferences: [HOLD], lockFirst }, async (tx, wallets) => {
    const asked = slip.bets.map((bet) => readBet(brand, bet));
    const stakes = asked.map(({ stake }) => stake);
    await admit(context, tx, wallets.get(playerId), stakes);
    const priced = asked.map((bet) => ({
      ...bet,
      legs: bet.legs.map((leg) => priceLeg(offers, leg, terms.margin)),
    }));
    const everyLeg = priced.flatMap(({ legs }) => legs);
    checkOdds(everyLeg, accept);

    const bets: SportsbookBet[] = [];
    const placedAt = platform.clock.date();
    for (const { system, unitStake, stake, legs } of priced) {
      await checkHouseLimits(tx.db, terms, { pool, system, unitStake, legs });
      const delayMs = betDelayOf(...legs);
      const bet = await insertBet(tx, brand.id, {
        playerId,
        pool,
        accept,
        system,
        stake,
        cashedStake: ZERO,
        cashedOut: ZERO,
        delayMs,
        placedAt,
        status: delayMs > 0 ? 'pending' : 'open',
        lapseReason: null,
        returns: betReturn(unitStake, { system, legs }),
        revision: 0,
        dueAt: new Date(placedAt.getTime() + delayMs),
        settledAt: null,
        legs: legs.map((leg) => ({ ...leg, result: null, winners: 1, final: null })),
      });
      bets.push(toSportsbookBet(bet));
    }
    await holdOpenStakes(tx, wallets, [playerId]);
    return { bets };
  });
}
