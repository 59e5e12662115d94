import { DAY_MS, HOUR_MS } from '@pavilion/contract';
import { protectionRoutes } from '@pavilion/contract/protection/schemas';
import type { Api } from '@pavilion/http';
import { type NewBreak, startBreak } from './breaks/breaks';
import { liftInherited } from './breaks/inherited';
import type { Context } from './context';
import { EVENT_COLUMNS, eventsOf } from './events';
import { changeLimit, declineLimits } from './limits/change';
import { stateOf } from './limits/state';
import { monthsAfter } from './periods';
import { acknowledgeCheck, notePresence, setRealityCheck, sittingOf } from './sittings';
import { activityOf } from './usage/activity';

/** Each change adds a line to a history that is kept for good. Breaks are never refused. */
const CHANGES_PER_PLAYER = { max: 120, windowMs: HOUR_MS };

async function breakUntil(context: Context, wanted: NewBreak & { until: Date }): Promise<{ until: string }> {
  return { until: ((await startBreak(context, wanted)) ?? wanted.until).toISOString() };
}

export function registerPlayerRoutes(api: Api, context: Context): void {
  const { clock, rateLimiter } = context;
  const countChange = (playerId: number): Promise<void> =>
    rateLimiter.hit(`protection:${playerId}`, CHANGES_PER_PLAYER);

  api.route(protectionRoutes.protectionState, ({ player }) => stateOf(context, player));
  api.route(protectionRoutes.setPlayerLimit, async ({ player, body }) => {
    await countChange(player.playerId);
    await changeLimit(context, player.playerId, body);
    const { limits, pending } = await stateOf(context, player);
    return { limits, pending };
  });
  api.route(protectionRoutes.declineLimits, async ({ player }) => {
    await declineLimits(context, player.playerId);
    return stateOf(context, player);
  });

  api.route(protectionRoutes.takeTimeOut, ({ player: { playerId }, body }) =>
    breakUntil(context, { playerId, kind: 'time_out', until: new Date(clock.now() + body.days * DAY_MS) }),
  );
  api.route(protectionRoutes.excludeSelf, ({ player: { playerId }, body }) =>
    breakUntil(context, { playerId, kind: 'exclusion', until: monthsAfter(clock.date(), body.months) }),
  );
  api.route(protectionRoutes.closeAccount, async ({ player: { playerId } }) => {
    await startBreak(context, { playerId, kind: 'closed', until: null });
    return { closed: true as const };
  });

  api.route(protectionRoutes.setRealityCheck, async ({ brand, player, body }) => {
    await countChange(player.playerId);
    await setRealityCheck(context, brand, player.playerId, body.minutes);
    return stateOf(context, player);
  });
  api.route(protectionRoutes.acknowledgeRealityCheck, async ({ brand, player }) => {
    await acknowledgeCheck(context, player);
    return sittingOf(context, brand, player);
  });
  api.route(protectionRoutes.sitting, ({ brand, player }) => sittingOf(context, brand, player));
  api.route(protectionRoutes.reportPresence, async ({ brand, player, body }) => {
    await notePresence(context, player, body.utcOffset);
    return sittingOf(context, brand, player);
  });
  api.route(protectionRoutes.ownActivity, ({ player, query }) => activityOf(context, player.playerId, query));
}

export function registerStaffRoutes(api: Api, context: Context): void {
  const { clock, playerFor } = context;
  const { db } = context.database;

  api.route(protectionRoutes.playerProtection, async ({ staff, params: { id } }) =>
    stateOf(context, { playerId: id, brandId: (await playerFor(staff, id)).brandId }),
  );
  api.list(protectionRoutes.protectionHistory, EVENT_COLUMNS, async ({ staff, params, query, period }) =>
    eventsOf(db, (await playerFor(staff, params.id)).id, query, period),
  );
  api.route(protectionRoutes.liftInheritedExclusion, async ({ staff, params, body: { reason } }) => {
    const { id: playerId, brandId } = await playerFor(staff, params.id);
    await liftInherited(context, playerId, { username: staff.username, reason });
    return stateOf(context, { playerId, brandId });
  });
  api.route(protectionRoutes.setLimitOnRequest, async ({ staff, params, body: { reason, ...change } }) => {
    const { id: playerId, brandId } = await playerFor(staff, params.id);
    await changeLimit(context, playerId, change, { username: staff.username, reason });
    return stateOf(context, { playerId, brandId });
  });
  api.route(protectionRoutes.excludePlayer, async ({ staff, params, body: { months, reason } }) =>
    breakUntil(context, {
      playerId: (await playerFor(staff, params.id)).id,
      kind: 'exclusion',
      until: monthsAfter(clock.date(), months),
      staff: { username: staff.username, reason },
    }),
  );
}
