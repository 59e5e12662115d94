import type { BonusClaim, BonusStats } from '@pavilion/contract/bonus';
import { BONUS_CODES } from '../world';
import { type Action, ask, note, read } from './action';

/** Claims a bonus, which the player's other play then releases, or now and then gives up the one in hand. */
export const useBonus: Action = async (world, player) => {
  const { chance, journal } = player;
  const { active } = await read<BonusStats>(world, player, '/bonus/claims/stats');
  if (active && !chance.oneIn(4)) return 0;
  if (active) return (await ask(world, player, '/bonus/claims/cancel', { claimId: active.id })) ? 1 : 0;
  const product = chance.pick(['casino', 'sports'] as const);
  const claim = await ask<BonusClaim>(world, player, '/bonus/claims', { code: BONUS_CODES[product] });
  if (claim) note(world, journal.claims, claim.id, product);
  return claim ? 1 : 0;
};
