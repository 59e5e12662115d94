import type { DeviceKind, MoneyMode } from '@pavilion/contract';
import type { OutsideGame } from '@pavilion/ports';

export interface OfferedGame {
  /** Letters, digits and `_.:-`, 80 at most. */
  readonly code: string;
  readonly name: string;
  readonly studio: string;
  readonly category: OutsideGame['category'] | 'sportsbook';
  readonly isVip: boolean;
  readonly thumbnailUrl: string | null;
  /** Two-letter codes in capitals. */
  readonly blockedCountries: readonly string[];
  readonly devices: readonly DeviceKind[];
}

interface Launch {
  readonly code: string;
  /** Made for this launch alone. The provider's wallet calls carry it. */
  readonly token: string;
  readonly user: string;
  readonly brandId: string;
  readonly currency: string;
  /** The site's, as a tag such as `pt-BR`. */
  readonly language: string;
  readonly device: DeviceKind;
  readonly country: string | undefined;
  readonly ip: string;
  readonly lobbyUrl: string;
}

/** The launch port: an outside source of games or of a sportsbook. */
export interface GameProvider {
  /** The first part of its games' ids. */
  readonly id: string;
  /** It serves only brands of this mode, so that a test account can never pay out real money. */
  readonly moneyMode: MoneyMode;
  /** Changes when its settings would give another catalogue. */
  readonly account: string;
  /** Where its games and their pictures may come from, as sources of a Content-Security-Policy. */
  readonly frameOrigins: readonly string[];
  readonly imageOrigins: readonly string[];
  /** Its own name for a wallet's currency. */
  currencyFor(walletCurrency: string): string;
  listGames(): Promise<OfferedGame[]>;
  /** The address for the frame. Throws PROVIDER_REFUSED if this player may not have the game. */
  launch(launch: Launch): Promise<string>;
}

export const gameIdOf = (provider: Pick<GameProvider, 'id'>, code: string): string =>
  `${provider.id}:${code}`;

/** All that a provider learns of who a player is. */
export const userOf = (playerId: number): string => `player-${playerId}`;

export function playerIdOf(user: string | null | undefined): number | undefined {
  const digits = /^player-([1-9]\d{0,8})$/.exec(user ?? '')?.[1];
  return digits ? Number(digits) : undefined;
}
