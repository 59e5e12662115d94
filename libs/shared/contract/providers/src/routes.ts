import { DEVICES } from '@pavilion/contract';
import { defineRoutes, fileReply, languageTag, textLine } from '@pavilion/contract/schemas';
import { z } from 'zod';

const gameId = textLine(100);

const providerGameSchema = z.object({
  gameId: z.string(),
  name: z.string(),
  studio: z.string(),
  /** A `casino` game needs the brand's casino. A `sportsbook` does not. */
  kind: z.enum(['casino', 'sportsbook']),
});
export type ProviderGame = z.infer<typeof providerGameSchema>;

const hostedGamesSchema = z.object({
  /** Each is served at `/sports/SLUG`. `/betby` shows the one of that slug, or else the first. */
  sportsbooks: z.array(z.object({ slug: z.string(), game: providerGameSchema })),
  /** What `/spmgames` shows. */
  gamesLobby: providerGameSchema.nullable(),
});
export type HostedGames = z.infer<typeof hostedGamesSchema>;

const providerLaunchSchema = z.strictObject({
  gameId,
  /** Left out, it follows the User-Agent. */
  device: z.enum(DEVICES).optional(),
  language: languageTag.default('en'),
});

const hub88Call = {
  method: 'POST',
  access: 'open',
  rawBody: true,
  replies: 'bare',
  data: z.looseObject({ status: z.string() }),
} as const;

export const providersRoutes = defineRoutes({
  hostedGames: {
    method: 'GET',
    path: '/providers/hosted',
    summary: 'The outside sportsbooks and games lobby that this brand hosts',
    access: 'visitor',
    feature: 'providers',
    data: hostedGamesSchema,
  },
  providerGame: {
    method: 'GET',
    path: '/providers/games/:gameId',
    summary: "One of a provider's games, or null if this brand does not offer it to the caller",
    access: 'visitor',
    feature: 'providers',
    params: z.object({ gameId }),
    data: z.object({ game: providerGameSchema.nullable() }),
  },
  providerThumbnail: {
    method: 'GET',
    path: '/providers/thumbnails/:key',
    summary: "Our copy of a provider game's picture",
    access: 'open',
    params: z.object({ key: z.string().regex(/^[0-9a-f]{32}$/) }),
    ...fileReply,
  },
  launchProviderGame: {
    method: 'POST',
    path: '/providers/launch',
    summary: "Open a provider's game or sportsbook, with a token made for this launch",
    access: 'player',
    feature: 'providers',
    guarded: 'stake',
    inAllowedCountry: true,
    body: providerLaunchSchema,
    data: z.object({ url: z.string() }),
  },
  hub88UserInfo: { ...hub88Call, path: '/providers/hub88/user/info', summary: 'Hub88, signed: a player' },
  hub88Balance: { ...hub88Call, path: '/providers/hub88/user/balance', summary: 'Hub88, signed: a balance' },
  hub88Bet: {
    ...hub88Call,
    path: '/providers/hub88/transaction/bet',
    summary: 'Hub88, signed: take a stake',
  },
  hub88Win: { ...hub88Call, path: '/providers/hub88/transaction/win', summary: 'Hub88, signed: pay a win' },
  hub88Rollback: {
    ...hub88Call,
    path: '/providers/hub88/transaction/rollback',
    summary: 'Hub88, signed: take back a bet or a win',
  },
});
