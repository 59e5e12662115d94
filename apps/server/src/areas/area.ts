import type { BrandData } from '@pavilion/brands';
import type { Db, Migration, Transaction } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import type { Ledger, ProductAuditor } from '@pavilion/ledger';
import type {
  BrandDirectory,
  Erasure,
  ForgetGuests,
  Guard,
  Notifier,
  Platform,
  PlayerDirectory,
  PlayerFor,
  TimelineSource,
} from '@pavilion/ports';
import type { Vault } from '@pavilion/vault';
import type { z } from 'zod';
import type { PageOrigins } from '../page-origins';
import type { KeySettings } from '../secrets/keys';

/** What every area is wired with. */
export interface Core {
  readonly platform: Platform;
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly players: PlayerDirectory;
  /** The guards of all areas together. */
  readonly guard: Guard;
  readonly playerFor: PlayerFor;
  readonly notifier: Notifier;
  /** Not for use inside a transaction. */
  readonly usernamesOf: (playerIds: readonly number[]) => Promise<Map<number, string>>;
}

/** The parts of a service that the server calls by itself. */
export interface Service {
  registerRoutes?(api: Api): void;
  readonly guard?: Guard;
  /** Other hosts that the brands' pages must be allowed to reach. */
  readonly pageOrigins?: PageOrigins;
  /** Sections of the download of a player's own data, by name. */
  readonly personalData?: Readonly<Record<string, (playerId: number) => Promise<unknown>>>;
  /** What it keeps for a brand, which `brand export` and `brand import` carry. */
  readonly brandData?: BrandData;
  /** After a restore or the loss of a key: gives up every live secret, and refunds what was open on it. */
  retireSecrets?(tx: Transaction): Promise<void>;
  /** A service with a table that refers to `players`, and that a guest can fill, must have it. */
  readonly forgetGuests?: ForgetGuests;
  /** A service with a table that can name or quote a player must have it. */
  readonly erasure?: Erasure;
  /** What it adds to the timeline that staff see of a player. */
  readonly timeline?: readonly TimelineSource[];
  /** Finishes what an earlier run left half done, and starts the timed work. */
  start?(): Promise<void> | void;
  stop?(): Promise<void> | void;
}

/** The server's own settings that an area may need. */
interface SharedSettings extends KeySettings {
  readonly PORT: number;
}

type SettingsOf<Shape extends z.ZodRawShape> = SharedSettings &
  ([keyof Shape] extends [never] ? unknown : z.output<z.ZodObject<Shape>>);

/** One part of the product, as the server sees it. */
export interface Area<Shape extends z.ZodRawShape, Needs, Wired> {
  /** Its settings from the environment, which are checked at start. */
  readonly settings?: Shape;
  readonly migrations?: readonly Migration[];
  /** A product that takes holds must have one, or its holds show as stranded. */
  readonly auditors?: readonly ProductAuditor[];
  /** Seals the live secrets that an earlier version stored in the clear. `db` is a transaction. */
  readonly sealPlainSecrets?: (db: Db, vault: Vault) => Promise<void>;
  /** `others` gives the other services, once all are wired: call it in a port, not while wiring. */
  readonly wire: (core: Core, settings: SettingsOf<Shape>, others: () => Needs) => Wired & Service;
}

export const defineArea = <Needs, Wired, Shape extends z.ZodRawShape = Record<never, never>>(
  area: Area<Shape, Needs, Wired>,
): Area<Shape, Needs, Wired> => area;
