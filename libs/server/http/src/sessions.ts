import type { StaffRole } from '@pavilion/contract';
import { AppError } from '@pavilion/runtime';

export interface PlayerSession {
  readonly sessionId: number;
  readonly playerId: number;
  readonly brandId: string;
  readonly isDemo: boolean;
}

export interface StaffSession {
  readonly sessionId: number;
  readonly staffId: number;
  readonly username: string;
  readonly roles: readonly StaffRole[];
  /** The brands whose players and settings they may see. Null is all of them. */
  readonly brandIds: readonly string[] | null;
  /** Whom this request is about, for the staff log. `requireBrand` fills it in. */
  readonly subject: { brandId?: string; playerId?: number };
}

export const coversBrand = ({ brandIds }: StaffSession, brandId: string): boolean =>
  brandIds === null || brandIds.includes(brandId);

/** Call it on the object that a staff route names. Another brand's object is as good as missing. */
export function requireBrand(staff: StaffSession, brandId: string, playerId?: number | null): void {
  Object.assign(staff.subject, { brandId, playerId: playerId ?? undefined });
  if (!coversBrand(staff, brandId)) throw new AppError('NOT_FOUND');
}

/** The brands that a list may show, narrowed to the one asked for. Null is all of them. */
export function visibleBrands(staff: StaffSession, brandId?: string): readonly string[] | null {
  if (brandId === undefined) return staff.brandIds;
  requireBrand(staff, brandId);
  return [brandId];
}

/** A token arrives bare or after `Bearer`. */
export function tokenFrom(header: unknown): string | null {
  if (typeof header !== 'string') return null;
  return header.trim().replace(/^Bearer\s+/i, '') || null;
}
