import { DESK_ROLES, STAFF_TEXT_MAX } from '@pavilion/contract';
import { restrictionsSchema } from '@pavilion/contract/accounts/schemas';
import { betsPageSchema, betsQuerySchema } from '@pavilion/contract/betting/schemas';
import {
  closingKey,
  defineRoutes,
  rowId,
  staffBrandQuery,
  staffDaysQuery,
  staffListQuery,
  staffPageOf,
  staffReason,
  textLine,
  walletStateSchema,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_ADJUSTMENT } from './constants';
import { playerTag } from './player-tag';

const playerRowSchema = z.object({
  id: z.number(),
  brandId: z.string(),
  username: z.string(),
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  isDemo: z.boolean(),
  blockedAt: z.iso.datetime().nullable(),
  erasedAt: z.iso.datetime().nullable(),
  createdAt: z.iso.datetime(),
  currency: z.string(),
  cash: z.number(),
  tags: z.array(z.string()),
  /** What a search matched, where the row does not show it. */
  foundBy: z.enum(['identity', 'payment', 'network']).nullish(),
});
export type StaffPlayerRow = z.infer<typeof playerRowSchema>;

const playerSchema = playerRowSchema.extend({
  isPhoneVerified: z.boolean(),
  hasTwoFactor: z.boolean(),
  agentCode: z.string().nullable(),
  registeredFrom: z.string(),
  lastLoginAt: z.iso.datetime().nullable(),
  blockedBy: z.string().nullable(),
  restrictions: restrictionsSchema.nullable(),
  wallet: walletStateSchema,
  /** Since registering. `result` is the player's, after commission. */
  totals: z.object({
    deposits: z.number(),
    withdrawals: z.number(),
    turnover: z.number(),
    result: z.number(),
  }),
});
export type StaffPlayer = z.infer<typeof playerSchema>;

const lineSchema = z.object({
  id: z.number(),
  kind: z.string(),
  comment: z.string(),
  amount: z.number(),
  balance: z.number(),
  createdAt: z.iso.datetime(),
});

const wagerSchema = z.object({
  id: z.number(),
  product: z.string(),
  /** The match and market, or else the game. */
  subject: z.string(),
  reference: z.string(),
  staked: z.number(),
  /** After commission. */
  result: z.number(),
  commission: z.number(),
  status: z.enum(['won', 'lost', 'even', 'void', 'reversed']),
  settledAt: z.iso.datetime(),
});
export type StaffWager = z.infer<typeof wagerSchema>;

const noteSchema = z.object({
  id: z.number(),
  author: z.string(),
  text: z.string(),
  createdAt: z.iso.datetime(),
});
export type PlayerNote = z.infer<typeof noteSchema>;

const searchSchema = staffBrandQuery.extend({
  /**
   * An id, the end of a phone number, a payment's reference, an IP address, or the starts of words in a username,
   * name, email, verified name or home address.
   */
  search: textLine(200).optional(),
  tag: playerTag.optional(),
  kind: z.enum(['registered', 'blocked', 'restricted', 'erased', 'demo']).optional(),
});
export type PlayerSearch = z.infer<typeof searchSchema>;

const desk = { access: 'staff', roles: DESK_ROLES } as const;
const params = z.object({ id: rowId });
const reading = { ...desk, method: 'GET', params } as const;
const acting = { ...desk, method: 'POST', params } as const;
const blocking = {
  ...acting,
  body: z.object({ reason: staffReason.optional() }).nullish(),
  data: z.object({ id: z.number(), isBlocked: z.boolean() }),
} as const;

export const staffPlayerRoutes = defineRoutes({
  searchPlayers: {
    ...desk,
    method: 'GET',
    path: '/admin/players',
    summary: 'Find players, newest first',
    exports: 'players',
    exportRoles: ['compliance'],
    query: searchSchema.extend({ ...staffListQuery.shape, cursor: rowId.optional() }),
    data: staffPageOf(playerRowSchema),
  },
  staffPlayer: {
    ...reading,
    path: '/admin/players/:id',
    summary: "View a player's details",
    data: playerSchema,
  },
  staffPlayerStatement: {
    ...reading,
    path: '/admin/players/:id/statement',
    summary: "The movements of a player's cash, newest first",
    exports: "a player's statement",
    query: staffListQuery,
    data: staffPageOf(lineSchema),
  },
  staffPlayerBets: {
    ...reading,
    path: '/admin/players/:id/bets',
    summary: "A player's single bets on matches, open or not, newest first",
    exports: "a player's bets",
    query: betsQuerySchema.extend(staffDaysQuery.shape),
    data: betsPageSchema,
  },
  staffPlayerWagers: {
    ...reading,
    path: '/admin/players/:id/results',
    summary: "A player's results in every product, newest first",
    exports: "a player's results",
    query: staffListQuery,
    data: staffPageOf(wagerSchema),
  },
  playerNotes: {
    ...reading,
    path: '/admin/players/:id/notes',
    summary: "Staff's notes on a player, newest first",
    exports: 'the notes on a player',
    query: staffListQuery.extend({ cursor: rowId.optional() }),
    data: staffPageOf(noteSchema),
  },
  addPlayerNote: {
    ...acting,
    path: '/admin/players/:id/notes',
    summary: 'Add a note on a player',
    body: z.object({
      text: z
        .string()
        .trim()
        .min(1)
        .max(STAFF_TEXT_MAX.note)
        .regex(/^[^\0\p{Cs}]*$/u, 'must be plain text'),
    }),
    data: noteSchema,
  },
  blockPlayer: {
    ...blocking,
    roles: ['support', 'compliance'],
    path: '/admin/players/:id/block',
    summary: 'Block a player, end their sessions and cancel their unmatched bets',
    rate: 'protective',
  },
  unblockPlayer: {
    ...blocking,
    roles: ['compliance'],
    path: '/admin/players/:id/unblock',
    summary: 'Lift a block',
  },
  resetPlayerTwoFactor: {
    ...acting,
    roles: ['support', 'compliance'],
    path: '/admin/players/:id/reset-two-factor',
    summary: "Turn off a player's two-factor sign-in",
    body: z.object({ reason: staffReason }),
    data: z.object({ id: z.number() }),
  },
  adjustPlayerCash: {
    ...acting,
    roles: ['finance'],
    path: '/admin/players/:id/adjustments',
    summary: "Adjust a player's cash",
    idempotent: true,
    /** A negative amount takes money away. The player reads the reason. */
    body: z.object({ amount: z.number().min(-MAX_ADJUSTMENT).max(MAX_ADJUSTMENT), reason: staffReason }),
    /** With `approvalId` nothing has moved yet: it waits for a second person. */
    data: z.object({ cash: z.number(), approvalId: z.number().optional() }),
  },
  closeAdjustment: {
    ...acting,
    ...closingKey,
    roles: ['finance'],
    path: '/admin/players/:id/adjustments/close',
  },
});
