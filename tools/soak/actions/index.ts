import type { Action } from './action';
import { useBonus } from './bonus';
import { deposit, withdraw } from './cashier';
import { playJet, rollDice } from './casino';
import { bet, betFancy, betInPlay, cashOut, change } from './markets';
import { resettle, settle } from './results';
import { betSportsbook } from './sportsbook';

const WEIGHTS: Record<string, [Action, number]> = {
  bets: [bet, 400],
  'in-play bets': [betInPlay, 130],
  changes: [change, 50],
  'cash outs': [cashOut, 40],
  'fancy bets': [betFancy, 90],
  'sportsbook bets': [betSportsbook, 20],
  'dice rounds': [rollDice, 190],
  'Jet bets': [playJet, 35],
  bonuses: [useBonus, 15],
  deposits: [deposit, 14],
  withdrawals: [withdraw, 12],
  settlements: [settle, 3],
  resettlements: [resettle, 1],
};

export const ACTION_NAMES = Object.keys(WEIGHTS);

/** Each action as many times as its weight, to pick from. */
export const ACTIONS = Object.entries(WEIGHTS).flatMap(([name, [act, weight]]) =>
  Array.from({ length: weight }, () => ({ name, act })),
);
