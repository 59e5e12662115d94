import type { CasinoRound, SharedGameId } from '@pavilion/contract/casino';
import { type GameId, GAMES } from '@pavilion/contract/games';
import { failure } from '@pavilion/testing-web';
import type { StoryObj } from '@storybook/react-vite';
import { waitFor } from 'storybook/test';
import { shared, story } from './game-stories';
import { ROUND_NUMBER, roundWith, sharedState } from './mock-tables';
import { roundOf } from './scenario';

type Result = Partial<CasinoRound> & { payout: number };

// Selectors, because the toolbar may be in any language.
export const MAIN_BUTTON = '[type=submit]';
export const ON_17 = 'button[aria-label^="17"]:not(li *)';
const TOLD = {
  win: '[role=status] > p > strong',
  loss: '[role=status] > p:not(:has(strong))',
  refusal: '[role=alert]',
};

const RETURN_PERCENT: Partial<Record<GameId, number>> = {
  roulette: 97.3,
  'live-roulette': 97.3,
  'andar-bahar': 96,
  baccarat: 98.77,
  'dragon-tiger': 96.15,
  blackjack: 99.43,
};
export const returnOf = (gameId: GameId): number => RETURN_PERCENT[gameId] ?? 99;

/** Long enough for a wheel to stop. */
const PATIENCE = { timeout: 20_000 };

/** Makes the presses, and fails unless the game then tells of that outcome. */
export const ending = (outcome: keyof typeof TOLD, start: StoryObj, ...presses: string[]): StoryObj => ({
  ...start,
  parameters: { ...start.parameters, docs: { story: { autoplay: true } } },
  async play({ canvasElement }) {
    // Side by side, each frame plays for itself.
    if (canvasElement.querySelector('iframe')) return;
    const find = (selector: string): Promise<HTMLElement> =>
      waitFor(() => {
        const found = canvasElement.querySelector<HTMLElement>(`[data-game] ${selector}`);
        if (!found) throw new Error(`The game shows no ${selector}.`);
        return found;
      }, PATIENCE);
    for (const press of presses) {
      const button = await find(`${press}:not(:disabled, [aria-disabled=true])`);
      // A table clears its chips just after it is first drawn.
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      button.click();
    }
    await find(TOLD[outcome]);
  },
});

const outcomeOf = ({ stake = 1, payout }: Result): 'win' | 'loss' => (payout > stake ? 'win' : 'loss');

/** A game that waits for a bet, and gives the same result for each. */
export const untouched = (gameId: GameId, { view, ...result }: Result): StoryObj =>
  story(gameId, returnOf(gameId), () => ({
    'POST /casino/play': roundOf(gameId, view, { stake: 1, ...result }),
  }));

/** A player's own round, played to its result. `first` lays a chip. */
export const played = (gameId: GameId, result: Result, ...first: string[]): StoryObj =>
  ending(outcomeOf(result), untouched(gameId, result), ...first, MAIN_BUTTON);

/** A shared round that is over, with the player's bet on it. */
export function settled(gameId: SharedGameId & GameId, result: Result): StoryObj {
  const view = { number: ROUND_NUMBER, ...(result.view as object) };
  const bet = roundWith({ status: 'settled', stake: 1, ...result, view });
  const table = shared(gameId, sharedState(gameId, 'over'));
  return ending(outcomeOf(result), story(gameId, returnOf(gameId), table, bet));
}

/** A bet that the server turns down. */
export function refused(gameId: GameId, ...first: string[]): StoryObj {
  const refuse = () => failure('INSUFFICIENT_FUNDS', { needed: 1, balance: 0.4 });
  const sharedId = gameId as SharedGameId;
  const handlers = () => ({
    ...(GAMES[gameId].rounds !== 'own' && shared(sharedId, sharedState(sharedId, 'betting'))()),
    'POST /casino/play': refuse,
    'POST /casino/tables/bet': refuse,
    'POST /casino/jet/bet': refuse,
  });
  return ending('refusal', story(gameId, returnOf(gameId), handlers), ...first, MAIN_BUTTON);
}
