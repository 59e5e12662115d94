import type { Transaction } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import type { Ledger } from '@pavilion/ledger';
import type { BrandDirectory, Guard, Platform } from '@pavilion/ports';
import type { Rounds } from './rounds/rounds';

export interface CasinoCore {
  readonly platform: Platform;
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly guard: Guard;
}

export interface CasinoContext extends CasinoCore {
  readonly rounds: Rounds;
  /** Names as the public may see them. Call it outside a transaction. */
  readonly maskedNames: (playerIds: readonly number[]) => Promise<Map<number, string>>;
}

/** A part of the casino with routes or timed work of its own. */
export interface CasinoPart {
  registerRoutes?(api: Api): void;
  retireSecrets?(tx: Transaction): Promise<void>;
  start?(): Promise<void> | void;
  stop?(): Promise<void> | void;
}
