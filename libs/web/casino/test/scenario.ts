import type { CasinoRound, GameDetails, LobbyGame, LobbyPage, SeedPair } from '@pavilion/contract/casino';
import { GAME_IDS, tableIdsOf } from '@pavilion/contract/games';
import { sha256Hex } from '@pavilion/fairness';
import { casinoFeature } from '../src';

const lobbyGame = (gameId: string, more: Partial<LobbyGame> = {}): LobbyGame => ({
  gameId,
  name: gameId,
  provider: 'house',
  category: 'original',
  isVip: false,
  isFeatured: false,
  path: `/casino/${gameId}`,
  thumbnail: null,
  ...more,
});

export const GAMES = [
  ...GAME_IDS.flatMap(tableIdsOf).map((id) => lobbyGame(id, { isVip: id.endsWith('-vip') })),
  lobbyGame('sample:1', {
    name: 'Copper Canyon',
    provider: 'Sample Studio',
    category: 'slot',
    isFeatured: true,
  }),
];

export const lobbyPage = (items = GAMES): LobbyPage => ({
  items,
  total: items.length,
  providers: [
    { provider: 'house', games: GAMES.length - 1 },
    { provider: 'Sample Studio', games: 1 },
  ],
});

/** With nonce 1 these roll 74.67 in dice. */
const SEEDS = {
  serverSeed: 'server seed',
  serverSeedHash: sha256Hex('server seed'),
  clientSeed: 'client seed',
};

export const roundOf = (gameId: string, view: unknown, more: Partial<CasinoRound> = {}): CasinoRound => ({
  roundId: 1,
  gameId,
  status: 'settled',
  step: 0,
  stake: 10,
  payout: 0,
  view,
  proof: { kind: 'seeds', ...SEEDS, nonce: 1 },
  openedAt: '2030-06-01T12:00:00Z',
  ...more,
});

const pair: SeedPair = {
  serverSeedHash: sha256Hex('in use'),
  clientSeed: 'lucky',
  nonce: 4,
  nextServerSeedHash: sha256Hex('next'),
  previous: { ...SEEDS, rounds: 2 },
};

/** A player on a game's page: show it with `<GameView gameId>`. */
export const gameScenario = (gameId: string, api = {}, details: Partial<GameDetails> = {}) => ({
  features: [casinoFeature],
  signedIn: true,
  api: {
    [`GET /casino/games/${gameId}`]: {
      ...lobbyGame(gameId),
      isEnabled: true,
      isShared: false,
      returnPercent: 99,
      minStake: 1,
      maxStake: 10_000,
      maxPayout: 1_000_000,
      leastRoundMs: 0,
      ...details,
    },
    'GET /casino/rounds': { items: [], nextCursor: null },
    'GET /casino/mine': { favourites: [], recent: [] },
    'GET /casino/seeds': pair,
    ...api,
  },
});
