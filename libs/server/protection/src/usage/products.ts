import type { BetStakes, ProductStakes, RoundStakes, WagerProduct } from '@pavilion/ports';

const portsOf = (stakes: ProductStakes): (BetStakes | RoundStakes)[] => [...new Set(Object.values(stakes))];

export const betPortsOf = (stakes: ProductStakes): BetStakes[] =>
  portsOf(stakes).filter((port) => port.kind === 'bets');

export const roundPortsOf = (stakes: ProductStakes): RoundStakes[] =>
  portsOf(stakes).filter((port) => port.kind === 'rounds');

export const roundProductsOf = (stakes: ProductStakes): WagerProduct[] =>
  (Object.keys(stakes) as WagerProduct[]).filter((product) => stakes[product].kind === 'rounds');
