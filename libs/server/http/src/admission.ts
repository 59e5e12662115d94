import { type BrandDefinition, type BrandStatus, PREVIEW_BRAND_ID, type RouteSpec } from '@pavilion/contract';
import type { FastifyRequest } from 'fastify';
import { AppError } from '@pavilion/runtime';
import { type PlayerSession, type StaffSession, tokenFrom } from './sessions';
import type { BrandResolver } from './brand-resolver';

/** What stands before every staff route. */
export interface StaffGate {
  /** Throws unless the token is of staff who may call the route. */
  admit(spec: RouteSpec, token: string | null): Promise<StaffSession>;
  /** The time zone of the brand or the player that a request names, or else the one that the caller's brands share. */
  timeZoneFor(
    spec: RouteSpec,
    staff: StaffSession,
    request: { params: unknown; query: unknown },
  ): Promise<string>;
  /** Runs the route's handler. */
  act<Data>(
    spec: RouteSpec,
    staff: StaffSession,
    request: FastifyRequest,
    handle: () => Promise<Data>,
  ): Promise<Data>;
}

export interface Gatekeepers {
  brands: BrandResolver;
  statusOf(brandId: string): BrandStatus;
  player(token: string, brandId: string, isActivity: boolean): Promise<PlayerSession | null>;
  /** Hears of every call that carries a player's token, refused or not. It must not throw. */
  noteVisit?(player: PlayerSession, request: FastifyRequest): Promise<void>;
  staff: StaffGate;
  /** Throws if the brand does not serve this route in the caller's country. */
  country(spec: RouteSpec, brand: BrandDefinition, request: FastifyRequest): void;
}

export interface Admitted {
  brand?: BrandDefinition;
  player?: PlayerSession;
  staff?: StaffSession;
}

const isOpenInPreview = ({ inPreview, method, access }: RouteSpec): boolean =>
  inPreview ?? (method === 'GET' || access === 'player');

/** One request at the door. Its token is looked up once, whoever asks first. */
export class Admission {
  private player: Promise<PlayerSession | null> | undefined;
  private staff: Promise<StaffSession> | undefined;
  private readonly token: string | null;
  private readonly brand: BrandDefinition | undefined;

  constructor(
    private readonly spec: RouteSpec,
    private readonly request: FastifyRequest,
    private readonly gate: Gatekeepers,
  ) {
    const hasBrand = spec.access === 'visitor' || spec.access === 'player';
    this.token = tokenFrom(request.headers.authorization);
    this.brand = hasBrand ? gate.brands.forRequest(request.headers) : undefined;
  }

  /** Whose token the request carries, such as `player:7`, or null. It never throws: refusing is left to `admit`. */
  async callerName(): Promise<string | null> {
    try {
      if (this.spec.access === 'staff') return `staff:${(await this.findStaff()).staffId}`;
      const player = await this.findPlayer();
      return player && `player:${player.playerId}`;
    } catch {
      return null;
    }
  }

  /** Throws unless the caller may use the route. */
  async admit(): Promise<Admitted> {
    const { spec, gate, brand } = this;
    if (spec.access === 'open') return {};
    if (spec.access === 'staff') return { staff: await this.findStaff() };

    if (!brand) throw new AppError('UNKNOWN_BRAND');
    if (brand.id === PREVIEW_BRAND_ID && !isOpenInPreview(spec)) throw new AppError('NOT_IN_PREVIEW');
    if (spec.feature && !brand.features.includes(spec.feature)) throw new AppError('FEATURE_DISABLED');
    if (!spec.duringMaintenance && gate.statusOf(brand.id) !== 'live') throw new AppError('BRAND_NOT_LIVE');
    const player = spec.access === 'player' ? await this.findPlayer() : null;
    gate.country(spec, brand, this.request);
    if (spec.access === 'visitor') return { brand };

    if (!player) throw new AppError('UNAUTHENTICATED');
    return { brand, player };
  }

  private findPlayer(): Promise<PlayerSession | null> | null {
    if (!this.token || !this.brand) return null;
    return (this.player ??= this.gate
      .player(this.token, this.brand.id, this.spec.idempotent === true)
      .then(async (player) => {
        if (player) await this.gate.noteVisit?.(player, this.request);
        return player;
      }));
  }

  private findStaff(): Promise<StaffSession> {
    return (this.staff ??= this.gate.staff.admit(this.spec, this.token));
  }
}
