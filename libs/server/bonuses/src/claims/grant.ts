import type { BrandDefinition } from '@pavilion/contract';
import type { BonusClaim, BonusGrant } from '@pavilion/contract/bonus';
import type { IdempotentRequest } from '@pavilion/http';
import { amountFromWire, amountToDecimal } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { BonusContext } from '../context';
import { hasProduct, maxRolloverOf } from '../offers/offer';
import { type Standing, standingOf } from '../offers/standing';
import { usualCounting } from '../offers/starter-offers';
import { startClaim } from './start-claim';

interface GrantRequest {
  readonly brand: BrandDefinition;
  readonly playerId: number;
  readonly idempotency: IdempotentRequest | null;
  readonly by: string;
}

const PERSONAL = {
  name: 'Personal bonus',
  translatedNames: { fr: 'Bonus personnel', it: 'Bonus personale', es: 'Bono personal' },
  code: 'PERSONAL',
  type: 'code',
  percent: null,
  cap: null,
  minDeposit: null,
  period: null,
  parts: 1,
} as const;

function obstacleTo(
  { product, rollover }: BonusGrant,
  brand: BrandDefinition,
  standing: Standing,
): string | undefined {
  const obstacles: [isThere: boolean, cause: string][] = [
    [!brand.features.includes('bonus'), `${brand.name} has no bonuses`],
    [!hasProduct(brand, product), `${brand.name} has no ${product}`],
    [
      rollover > maxRolloverOf(brand),
      `${brand.name} allows a rollover multiple of ${maxRolloverOf(brand)} at most`,
    ],
    [standing.player.isDemo, 'this is a demo account'],
    [standing.isOnBreak, 'the player is on a break, or their account is closed'],
    [standing.claims.some(({ status }) => status === 'active'), 'the player has an active bonus'],
    [standing.identityRefusal !== null, 'the player cannot stake until their identity is verified'],
  ];
  return obstacles.find(([isThere]) => isThere)?.[1];
}

export function grantBonus(
  context: BonusContext,
  { brand, playerId, idempotency, by }: GrantRequest,
  grant: BonusGrant,
): Promise<BonusClaim> {
  const { product, amount, rollover, days } = grant;
  return context.ledger.once({ playerId, idempotency }, async (tx, wallets) => {
    const cause = obstacleTo(grant, brand, await standingOf(context, tx.db, playerId));
    if (cause) throw new AppError('BONUS_NOT_GRANTED', { cause });
    const most = await context.others().approvals.thresholdOf(tx.db, brand.id, brand.moneyMode);
    if (amountFromWire(amount) > most)
      throw new AppError('BONUS_NOT_GRANTED', {
        cause: `one person may give ${amountToDecimal(most)} at most`,
      });
    const terms = { ...PERSONAL, ...usualCounting(product), product, amount, rollover, days };
    const row = { player_id: playerId, amount: amountFromWire(amount), granted_by: by };
    const claim = await startClaim(context, tx, wallets, terms, row);
    const params = { amount, rollover: claim.rolloverAmount };
    const message = `We have given you a bonus of ${amount.toFixed(2)}. Stake ${params.rollover.toFixed(2)} to turn it into cash.`;
    await context.notifier.notify(tx, [
      { playerId, code: 'BONUS_GRANTED', status: 'success', title: 'A bonus for you', message, params },
    ]);
    return claim;
  });
}
