import { bettingStakes } from '@pavilion/betting';
import type { ProductStakes, RoundStakes } from '@pavilion/ports';
import { createProtection, protectionMigrations, type ProtectionPorts } from '@pavilion/protection-service';
import { sportsbookStakes } from '@pavilion/sportsbook-service';
import { defineArea } from './area';

type Needs = ReturnType<ProtectionPorts['others']> &
  Record<'casino' | 'providers', { openStakes: RoundStakes['open'] }>;

const stakesOf = ({ casino, providers }: Needs): ProductStakes => ({
  exchange: bettingStakes,
  bookmaker: bettingStakes,
  fancy: bettingStakes,
  sportsbook: sportsbookStakes,
  casino: { kind: 'rounds', open: casino.openStakes },
  provider: { kind: 'rounds', open: providers.openStakes },
});

export const protectionArea = defineArea({
  migrations: protectionMigrations,
  wire: (core, _settings, others: () => Needs) =>
    createProtection(core.platform, { ...core, others, stakes: () => stakesOf(others()) }),
});
