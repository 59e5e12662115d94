import type { Db } from '@pavilion/database';
import type { Ledger } from '@pavilion/ledger';
import type { BrandDirectory, GameCatalogue, Guard, Platform } from '@pavilion/ports';
import type { FastifyRequest } from 'fastify';
import type { GameProvider } from './provider';

/** The games that have a page of the site to themselves. */
interface Hosting {
  readonly sportsbooks: readonly { readonly slug: string; readonly gameId: string }[];
  readonly gamesLobby: string | undefined;
}

export interface ProvidersContext {
  readonly platform: Platform;
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly guard: Guard;
  readonly lobby: () => GameCatalogue;
  readonly providers: readonly GameProvider[];
  readonly hosting: Hosting;
  readonly countryOf: (request: FastifyRequest) => string | undefined;
  /** Whether the player's own session, from which a game was launched, still stands. */
  readonly isSignedIn: (db: Db, sessionId: number) => Promise<boolean>;
  /** A bet in a frame makes no call of the site's, and must still keep the player from seeming idle. */
  readonly noteActivity: (db: Db, sessionId: number, now: Date) => Promise<void>;
}
