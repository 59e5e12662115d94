import { defineRoutes, wholeNumber } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_ACTIVITY_DAYS, MAX_TIME_OUT_DAYS, REALITY_CHECK_MINUTES } from './constants';
import {
  exclusionMonths,
  lengthBetween,
  limitChangeSchema,
  playerActivitySchema,
  playerLimitsSchema,
  protectionStateSchema,
  sittingSchema,
} from './shapes';
import { protectionStaffRoutes } from './staff-routes';

/** Minutes ahead of UTC. */
const utcOffset = z.coerce.number().int().min(-720).max(840);
const until = z.object({ until: z.string() });

// A player can protect themselves while the site is closed, too.
const read = { method: 'GET', access: 'player', feature: 'protection', duringMaintenance: true } as const;
const write = { ...read, method: 'POST' } as const;

export const protectionRoutes = defineRoutes({
  ...protectionStaffRoutes,
  protectionState: {
    ...read,
    path: '/limits',
    summary: "The player's limits with what is left of each, pending changes, break and reality check",
    data: protectionStateSchema,
  },
  setPlayerLimit: {
    ...write,
    path: '/limits',
    summary:
      'Set or lower a limit at once. A higher amount, or null for none, waits 24 hours and is confirmed by sending it again',
    rate: 'protective',
    body: limitChangeSchema,
    data: playerLimitsSchema,
  },
  declineLimits: {
    ...write,
    path: '/limits/decline',
    summary: 'Answer the prompt before a first deposit without setting a limit',
    data: protectionStateSchema,
  },
  takeTimeOut: {
    ...write,
    path: '/time-out',
    summary: 'Stop stakes and deposits for 1 to 42 days. It cannot be ended early',
    rate: 'protective',
    body: z.object({ days: lengthBetween(1, MAX_TIME_OUT_DAYS, 'TIME_OUT_LENGTH') }),
    data: until,
  },
  excludeSelf: {
    ...write,
    path: '/self-exclusion',
    summary: 'Stop stakes and deposits for 6 to 60 months, for the phone number on every brand',
    rate: 'protective',
    body: z.object({ months: exclusionMonths }),
    data: until,
  },
  closeAccount: {
    ...write,
    path: '/close-account',
    summary: 'Stop stakes and deposits for good. Signing in to withdraw stays open',
    rate: 'protective',
    body: z.object({ confirm: z.literal(true) }),
    data: z.object({ closed: z.literal(true) }),
  },
  setRealityCheck: {
    ...write,
    path: '/reality-check',
    summary: 'Choose how often the reality check appears, or null for never',
    body: z.object({ minutes: z.literal(REALITY_CHECK_MINUTES).nullable() }),
    data: protectionStateSchema,
  },
  acknowledgeRealityCheck: {
    ...write,
    path: '/reality-check/seen',
    summary: 'The player has read the reality check',
    data: sittingSchema,
  },
  sitting: {
    ...read,
    path: '/sitting',
    summary: 'When the next reality check is due, and when an idle sign-in ends. Asking is not activity',
    data: sittingSchema,
  },
  reportPresence: {
    ...write,
    path: '/sitting',
    summary: 'The player has just touched the screen or pressed a key',
    body: z.object({ utcOffset: utcOffset.optional() }),
    data: sittingSchema,
  },
  ownActivity: {
    ...read,
    path: '/activity',
    summary: "The player's deposits, withdrawals and net result, day by day",
    query: z.object({ days: wholeNumber(1, MAX_ACTIVITY_DAYS).default(30), utcOffset: utcOffset.default(0) }),
    data: playerActivitySchema,
  },
});
