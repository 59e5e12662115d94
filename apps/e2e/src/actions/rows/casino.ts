import {
  type BlackjackMove,
  crashPoint,
  type Floats,
  mineTiles,
  msToReach,
  replayBlackjack,
  shoeOf,
  sunTemple,
} from '@pavilion/fairness';
import type { Player, TestServer } from '@pavilion/testing-server';
import { closeBetting, riggedRound, rigSeeds, stateOf } from '@pavilion/testing-server/casino';
import type { Locator, Page } from '@playwright/test';
import { preset, stored } from '../../shell/pages';
import { expect } from '../../support/fixtures';
import type { Action, Scene } from '../row';

const STAKE = 25;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const money = (value: number) => value.toLocaleString('en-GB', { minimumFractionDigits: 2 });
const roundsOf = async (player: Player) => (await player.ok('get', '/casino/rounds')).items;
const stakesOf = async (player: Player) =>
  (await roundsOf(player)).reduce((sum: number, { stake }: { stake: number }) => sum + stake, 0);
const expectTold = (page: Page, text: string) =>
  expect(page.getByRole('alert').filter({ hasText: text })).toBeVisible();

async function openGame(page: Page, server: TestServer, player: Player, path: string) {
  const user = { id: player.id, username: (await player.ok('get', '/profile')).username };
  await preset(page, { auth: stored({ token: player.token, user }) });
  await page.goto(server.url('aurora') + path);
}

const typeStake = (page: Page) => page.getByLabel('Stake', { exact: true }).fill(String(STAKE));

async function layChip(page: Page, spot: string | RegExp) {
  await page.getByRole('radio', { name: money(STAKE), exact: true }).check();
  await button(page, spot).click();
}

/** The balance, and the round's result: as it played out here, or as it was found. */
async function expectResult(page: Page, player: Player) {
  const line = page.getByRole('status').filter({ hasText: /You won|No win|back from a stake|Last round/ });
  await expect(line).toBeVisible();
  const [{ stake, payout, status }] = await roundsOf(player);
  expect(status).toBe('settled');
  await expect(line).toContainText(payout > 0 ? money(payout) : /No win|payout 0\.00/);
  await expect(page.getByTestId('balance')).toHaveText(money(10_000 - stake + payout));
}

/** Staff disable the game. It is enabled again at once, since the server is shared. */
function whenDisabled(page: Page, server: TestServer, gameId: string): Partial<Scene> {
  const setEnabled = async (isEnabled: boolean) =>
    (await server.staff()).ok('post', `/admin/casino/games/${gameId}`, { brandId: 'aurora', isEnabled });
  return {
    change: () => setEnabled(false),
    expectChangeTold: () => expectTold(page, 'not available right now').finally(() => setEnabled(true)),
  };
}

const instantGame = (gameId: string, name: string, fill = typeStake): Action => ({
  name: `casino ${gameId} stake`,
  route: '/casino/play',
  async arrange({ page, server }) {
    const player = await server.demoPlayer('aurora');
    // Free spins take seconds to show.
    if (gameId === 'sun-temple')
      await rigSeeds(server, player, (floats) => sunTemple.play(floats).spins.length === 1);
    await openGame(page, server, player, `/casino/${gameId}`);
    await fill(page);
    return {
      button: button(page, name),
      timesDone: async () => (await stakesOf(player)) / STAKE,
      expectDone: () => expectResult(page, player),
      ...whenDisabled(page, server, gameId),
    };
  },
});

interface OpenGame {
  gameId: string;
  choice: object;
  isWanted(floats: Floats): boolean;
}

const MINES: OpenGame = {
  gameId: 'mines',
  choice: { mines: 3 },
  isWanted: (floats) => {
    const tiles = mineTiles(floats, 3);
    return tiles.includes(24) && tiles.every((tile) => tile > 1);
  },
};

const blackjack = (...moves: BlackjackMove[]): OpenGame => ({
  gameId: 'blackjack',
  choice: {},
  isWanted(floats) {
    const shoe = shoeOf(floats);
    const cards = Array.from({ length: 20 }, () => shoe());
    function after(played: BlackjackMove[]) {
      let dealt = 0;
      return replayBlackjack(() => cards[dealt++]!, played);
    }
    return after([]).allowed.includes('split') && after(moves).active !== null;
  },
});

/** Another window opens a round first, with another stake. */
const opening = ({ gameId, choice, isWanted }: OpenGame, name: string, next: string): Action => ({
  name: `casino ${gameId} stake`,
  route: '/casino/play',
  async arrange({ page, server }) {
    const player = await server.demoPlayer('aurora');
    await rigSeeds(server, player, isWanted);
    await openGame(page, server, player, `/casino/${gameId}`);
    await typeStake(page);
    async function expectOpen(stake: number) {
      await expect(button(page, next)).toBeVisible();
      await expect(page.getByTestId('balance')).toHaveText(money(10_000 - stake));
    }
    return {
      button: button(page, name),
      timesDone: async () => Math.floor((await stakesOf(player)) / STAKE),
      expectDone: () => expectOpen(STAKE),
      change: () => player.ok('post', '/casino/play', { gameId, stake: 2, choice }),
      async expectChangeTold() {
        await expectTold(page, 'Finish your open round');
        await expectOpen(2);
      },
    };
  },
});

interface MoveRow {
  name: string;
  game: OpenGame;
  button: string | RegExp;
  /** Made before the page opens. */
  first?: object;
  /** What another window does, which ends the round. */
  elsewhere: object;
  timesIn(round: any): number;
  /** A control that shows it, if the round goes on. */
  shown?(page: Page): Locator;
}

const move = ({ name, game, first, elsewhere, timesIn, shown, ...row }: MoveRow): Action => ({
  name: `casino ${game.gameId} ${name}`,
  route: '/casino/act',
  async arrange({ page, server }) {
    const player = await server.demoPlayer('aurora');
    const { gameId, choice } = game;
    async function act(action: object) {
      const [{ roundId, step }] = await roundsOf(player);
      await player.ok('post', '/casino/act', { roundId, step, action });
    }
    await rigSeeds(server, player, game.isWanted);
    await player.ok('post', '/casino/play', { gameId, stake: STAKE, choice });
    if (first) await act(first);
    await openGame(page, server, player, `/casino/${gameId}`);
    return {
      button: button(page, row.button),
      timesDone: async () => timesIn((await roundsOf(player))[0]),
      expectDone: () => (shown ? expect(shown(page)).toBeVisible() : expectResult(page, player)),
      change: () => act(elsewhere),
      async expectChangeTold() {
        await expectTold(page, 'The round has moved on');
        await expect(page.getByText(/^Last round/)).toBeVisible();
      },
    };
  },
});

const blackjackMove = (name: BlackjackMove, label: string, shown?: MoveRow['shown']): Action =>
  move({
    name,
    game: shown ? blackjack(name) : blackjack(),
    button: label,
    elsewhere: { move: name === 'stand' ? 'double' : 'stand' },
    timesIn: ({ view }) => view.moves.filter((each: string) => each === name).length,
    shown,
  });

const liveTable = (gameId: string, spot: string | RegExp): Action => ({
  name: `casino ${gameId} chips`,
  route: '/casino/tables/bet',
  async arrange({ page, server }) {
    const player = await server.demoPlayer('aurora');
    await openGame(page, server, player, `/casino/${gameId}`);
    await layChip(page, spot);
    return {
      button: button(page, 'Place bet'),
      timesDone: async () => (await stakesOf(player)) / STAKE,
      async expectDone() {
        await expect(button(page, 'Bet placed')).toBeVisible();
        await expect(page.getByTestId('total-stake')).toHaveText(money(STAKE));
      },
      ...whenDisabled(page, server, gameId),
    };
  },
});

async function expectJetBet(page: Page, stake: string, preset: string) {
  await expect(button(page, 'Waiting for take-off')).toBeVisible();
  await expect(page.getByLabel('Stake', { exact: true })).toHaveValue(stake);
  await expect(page.getByLabel(/^Cash out at/)).toHaveValue(preset);
}

export const actions: Action[] = [
  instantGame('dice', 'Roll'),
  instantGame('limbo', 'Launch'),
  instantGame('keno', 'Draw', (page) =>
    button(page, '7')
      .click()
      .then(() => typeStake(page)),
  ),
  { ...instantGame('plinko', 'Drop a ball'), eachTapCounts: 'Each tap drops a ball of its own.' },
  instantGame('pearl-reef', 'Spin'),
  instantGame('sun-temple', 'Spin'),
  instantGame('roulette', 'Spin', (page) => layChip(page, 'Red')),
  opening(MINES, 'Start', 'Pick a tile'),
  move({
    name: 'pick',
    game: MINES,
    button: 'Row 1, column 2',
    first: { type: 'pick', tile: 0 },
    elsewhere: { type: 'cashOut' },
    timesIn: ({ view }) => view.picks.length - 1,
    shown: (page) => button(page, 'Gem in row 1, column 2'),
  }),
  move({
    name: 'cash out',
    game: MINES,
    button: /^Cash out/,
    first: { type: 'pick', tile: 0 },
    elsewhere: { type: 'pick', tile: 24 },
    timesIn: ({ payout }) => Number(payout > 0),
  }),
  opening(blackjack(), 'Deal', 'Stand'),
  blackjackMove('hit', 'Hit', (page) =>
    page.getByRole('group', { name: 'Your hand' }).getByRole('img', { name: / of / }).nth(2),
  ),
  blackjackMove('stand', 'Stand'),
  blackjackMove('double', 'Double'),
  blackjackMove('split', 'Split', (page) => page.getByRole('group', { name: 'Hand 2' })),
  liveTable('live-roulette', 'Black'),
  liveTable('andar-bahar', /^Bahar 1 to 1/),
  liveTable('baccarat', /^Banker 0.95 to 1/),
  {
    name: 'casino jet bet',
    route: '/casino/jet/bet',
    async arrange({ page, server }) {
      const player = await server.demoPlayer('aurora');
      await openGame(page, server, player, '/jetfair');
      await page.getByLabel('Stake', { exact: true }).fill('100');
      await page.getByLabel(/^Cash out at/).fill('50');
      const { number } = (await stateOf(player, 'jet')).round;
      return {
        button: button(page, 'Bet'),
        timesDone: async () => Math.floor((await stakesOf(player)) / 100),
        expectDone: () => expectJetBet(page, '100.00', '50.00'),
        change: () => player.ok('post', '/casino/jet/bet', { number, stake: 2 }),
        async expectChangeTold() {
          await expectTold(page, 'You already have a bet');
          await expectJetBet(page, '2.00', '');
        },
      };
    },
  },
  {
    name: 'casino jet cash out',
    route: '/casino/jet/cashout',
    async arrange({ page, ownServer }) {
      const server = await ownServer({ feeds: undefined });
      const player = await server.demoPlayer('aurora');
      const { number } = await riggedRound(server, 'jet', (link) => crashPoint(link) === 160);
      await player.ok('post', '/casino/jet/bet', { number, stake: 10 });
      await closeBetting(server, 'jet');
      await server.clock.advance(msToReach(150));
      await openGame(page, server, player, '/jetfair');
      return {
        button: button(page, 'Cash out'),
        timesDone: async () => (await roundsOf(player))[0].payout / 15,
        async expectDone() {
          await expect(button(page, 'Cashed out at 1.50×')).toBeVisible();
          await expectResult(page, player);
        },
        change: () => server.clock.advance(1500),
        async expectChangeTold() {
          await expectTold(page, 'The jet had already gone');
          await expectResult(page, player);
        },
      };
    },
  },
  {
    name: 'casino rotate seeds',
    route: '/casino/seeds/rotate',
    async arrange({ page, server }) {
      const player = await server.demoPlayer('aurora');
      const seeds = () => player.ok('get', '/casino/seeds');
      const { nextServerSeedHash } = await seeds();
      const openTab = () => page.getByRole('tab', { name: 'Fairness' }).click();
      const expectRotated = () => expect(page.getByText('Previous pair, revealed')).toBeVisible();
      await openGame(page, server, player, '/casino/dice');
      await openTab();
      await page.getByLabel('New client seed').fill('mine');
      return {
        button: button(page, 'Rotate the pair'),
        async timesDone() {
          const { clientSeed, previous, serverSeedHash } = await seeds();
          if (previous && serverSeedHash !== nextServerSeedHash) return 2;
          return Number(clientSeed === 'mine');
        },
        expectDone: expectRotated,
        expectAfterReload: () => openTab().then(expectRotated),
        change: () => player.ok('post', '/casino/seeds/rotate', {}),
        expectChangeTold: () => expectTold(page, 'already rotated').then(expectRotated),
      };
    },
  },
];
