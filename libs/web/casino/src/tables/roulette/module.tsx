import type { RouletteView } from '@pavilion/fairness';
import type { GameModule } from '../../game-entry';
import { Pocket } from './pocket';
import { RouletteGame } from './roulette-game';
import { RoulettePaytable, RouletteRules } from './roulette-rules';

export const roulette: GameModule<RouletteView> = {
  Game: RouletteGame,
  Rules: RouletteRules,
  Paytable: RoulettePaytable,
  Summary: ({ round }) => <Pocket result={round.view.result} />,
  check: ({ view }) => ({ verifier: 'roulette', matches: (result) => result === view.result }),
};
