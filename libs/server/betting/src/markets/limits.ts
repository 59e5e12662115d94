import type { BrandDefinition } from '@pavilion/contract';
import type { MatchLimits, MatchSettings } from '@pavilion/contract/betting';
import type { MarketKind } from '@pavilion/contract/matches';
import { type Amount, amountFromWire } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { MarketRow } from './market-row';

export const houseCapOf = ({ limits }: Pick<MarketRow, 'limits'>, usualCap: Amount): Amount =>
  limits.houseLiabilityCap === undefined ? usualCap : amountFromWire(limits.houseLiabilityCap);

export function stakeRefusal({ limits, kind }: MarketRow, stake: Amount): AppError | null {
  const { min, max } = limits.stakes?.[kind] ?? {};
  if (min !== undefined && stake < amountFromWire(min)) return new AppError('STAKE_TOO_LOW', { min });
  return max !== undefined && stake > amountFromWire(max) ? new AppError('STAKE_TOO_HIGH', { max }) : null;
}

export function settingsFor(brand: BrandDefinition, gameId: number, limits: MatchLimits): MatchSettings {
  const range = (kind: MarketKind): { min: number; max: number } => ({
    min: Math.max(brand.minStake, limits.stakes?.[kind]?.min ?? 0),
    max: Math.min(brand.maxStake, limits.stakes?.[kind]?.max ?? Infinity),
  });
  return {
    gameId,
    stakes: { match_odds: range('match_odds'), bookmaker: range('bookmaker'), fancy: range('fancy') },
    maxLiability: limits.maxLiability ?? null,
  };
}
