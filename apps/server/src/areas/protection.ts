import { type Betting, bettingStakes } from '@pavilion/betting';
import type { Payments, PlayerSessions, ProductStakes, RoundStakes, Verification } from '@pavilion/ports';
import { createProtection, protectionMigrations } from '@pavilion/protection-service';
import { sportsbookStakes } from '@pavilion/sportsbook-service';
import { defineArea } from './area';

interface Needs {
  readonly betting: Pick<Betting, 'cancelUnmatched'>;
  readonly cashier: { readonly payments: Payments };
  readonly casino: { readonly openStakes: RoundStakes['open'] };
  readonly identity: { readonly sessions: PlayerSessions };
  readonly kyc: Verification;
  readonly providers: { readonly openStakes: RoundStakes['open'] };
}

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
    createProtection(core.platform, {
      ...core,
      neighbours() {
        const { betting, cashier, identity, kyc } = others();
        return {
          payments: cashier.payments,
          verification: kyc,
          sessions: identity.sessions,
          stakes: stakesOf(others()),
          cancelUnmatched: betting.cancelUnmatched,
        };
      },
    }),
});
