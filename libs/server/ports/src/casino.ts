import type { Db, Transaction } from '@pavilion/database';
import type { Amount } from '@pavilion/money';

export interface OutsideGame {
  /** `SOURCE:CODE`, of at most 120 letters, digits and `_.:-`. Use it as the `game` of settled wagers too. */
  readonly gameId: string;
  readonly name: string;
  /** The studio, as the lobby's filter shows it. */
  readonly provider: string;
  readonly category: 'slot' | 'table' | 'live' | 'other';
  readonly isVip?: boolean;
  /** The page of the site that launches it. */
  readonly path: string;
  /** A path on our own server, since a site loads nothing from another host. Without one the lobby draws a tile. */
  readonly thumbnail?: string | null;
}

export interface GamePlay {
  readonly playerId: number;
  readonly brandId: string;
  readonly gameId: string;
  readonly stake: Amount;
  readonly payout: Amount;
  /** How long the player's screen may take to show the result. The public feed waits that long. */
  readonly revealMs?: number;
}

/** How outside providers' games get into the lobby. */
export interface GameCatalogue {
  /** Makes these the only games of one source on one brand. Staff's settings outlive a game's absence. */
  replaceGames(scope: { source: string; brandId: string }, games: readonly OutsideGame[]): Promise<void>;
  /** False for a game that staff disabled. Ask before a launch and before each stake. */
  isEnabled(db: Db, brandId: string, gameId: string): Promise<boolean>;
  /** Finished rounds, for Top, recently played and the latest results. */
  reportPlays(tx: Transaction, plays: readonly GamePlay[]): Promise<void>;
}
