import { isKeyedStaffPost, type RouteSpec, sharedTimeZone } from '@pavilion/contract';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import {
  idempotentRequestOf,
  perMinutes,
  requireBrand,
  type StaffGate,
  type StaffSession,
} from '@pavilion/http';
import type { BrandDirectory, Platform, PlayerFor } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { hasTwoFactor } from '@pavilion/vault';
import { logged } from './log/write-log';
import { needsTwoFactor } from './own-account-routes';
import { isOwnAccountRoute, mayCall, nameOf } from './permissions';
import { onceForKey } from './repeats';
import { findSession } from './sessions';

/** A page that refreshes itself would otherwise fill the log with the same view. */
const REPEATED_VIEW = perMinutes(1, 10);

const brandNamedIn = (part: unknown): unknown => (part as { brandId?: unknown } | null | undefined)?.brandId;

const targetOf = (spec: RouteSpec, params: unknown): string =>
  nameOf(spec).replace(/:(\w+)/g, (_all, name: string) => String((params as Record<string, unknown>)[name]));

export function createGate(platform: Platform, brands: BrandDirectory, playerFor: PlayerFor): StaffGate {
  const isNew = (username: string, target: string): Promise<boolean> =>
    platform.rateLimiter.hit(`staff-view:${username}:${target}`, REPEATED_VIEW).then(
      () => true,
      () => false,
    );

  /** What staff typed then could name the player again, so it is neither acted on nor logged. */
  async function changesErasedPlayer(
    { method, path }: RouteSpec,
    staff: StaffSession,
    params: unknown,
  ): Promise<boolean> {
    if (method !== 'POST' || !path.startsWith(staffRoutes.staffPlayer.path) || path.endsWith('/close'))
      return false;
    return playerFor(staff, (params as { id: number }).id).then(
      ({ isErased }) => isErased,
      // The route itself refuses a player that it cannot find, and that is logged.
      () => false,
    );
  }

  return {
    async admit(spec, token) {
      const found = token && (await findSession(platform, token));
      if (!found) throw new AppError('UNAUTHENTICATED');
      const { account, session } = found;
      if (needsTwoFactor(brands) && !hasTwoFactor(account) && !isOwnAccountRoute(spec))
        throw new AppError('STAFF_TWO_FACTOR_REQUIRED');
      if (mayCall(account, spec)) return session;

      const refuse = (): Promise<never> => Promise.reject(new AppError('FORBIDDEN'));
      const attempt = { username: account.username, action: spec.summary, target: nameOf(spec) };
      const isLogged = spec.method === 'POST' || (await isNew(attempt.username, attempt.target));
      return isLogged ? logged(platform, attempt, refuse) : refuse();
    },

    async timeZoneFor({ path }, staff, { params, query }) {
      const brandId = path.startsWith(staffRoutes.staffPlayer.path)
        ? (await playerFor(staff, (params as { id: number }).id)).brandId
        : (brandNamedIn(params) ?? brandNamedIn(query));
      if (typeof brandId === 'string') return brands.timeZoneOf(brandId);
      const zones = (staff.brandIds ?? brands.all().map(({ id }) => id)).map(brands.timeZoneOf);
      return sharedTimeZone(zones, 'UTC');
    },

    async act(spec, staff, request, handle) {
      const { params, query, body, ip } = request;
      const isErased = await changesErasedPlayer(spec, staff, params);
      const run: typeof handle = async () => {
        for (const brandId of [params, query, body].map(brandNamedIn))
          if (typeof brandId === 'string') requireBrand(staff, brandId);
        if (isErased && spec.path !== staffRoutes.erasePlayer.path) throw new AppError('PLAYER_ERASED');
        return handle();
      };
      const { staffId, username, subject } = staff;
      const target = targetOf(spec, params);
      const isLogged =
        spec.method === 'POST' ||
        spec.replies === 'file' ||
        (spec.path === staffRoutes.staffPlayer.path && (await isNew(username, target)));
      if (!isLogged) return run();

      const sent = isOwnAccountRoute(spec) || isErased ? undefined : (body ?? query);
      const runLogged: typeof handle = () =>
        logged(platform, { username, address: ip, action: spec.summary, target, sent, subject }, run);
      const keyed =
        spec.method === 'POST' && isKeyedStaffPost(spec.path) && idempotentRequestOf(request, staffId);
      if (!keyed) return runLogged();
      // A repeat does nothing, so it is no entry of the log.
      const movesMoney = spec.idempotent === true;
      return onceForKey(platform, { ...keyed, staffId, target, movesMoney }, runLogged);
    },
  };
}
