import { type BlackjackMove, type Card, replayBlackjack, ROULETTE_SPOTS } from '@pavilion/fairness';
import { dealSteps } from '../src/games/blackjack/deal-steps';
import { cellBeside, CELLS, insideSpotsWith, pointOf, spotAt } from '../src/games/roulette/layout-geometry';
import { degreesOf, wheelPose } from '../src/games/roulette/wheel-motion';

describe('the roulette layout', () => {
  it('gives each bet for a press where its chips lie', () => {
    for (const spot of ROULETTE_SPOTS.values()) expect(spotAt(pointOf(spot))?.id).toBe(spot.id);
  });

  it('lets the keyboard reach every bet, by the arrows and the list around a number', () => {
    const reached = new Set(CELLS.slice(0, 1));
    const steps = [-1, 1].flatMap((by) => [
      { along: by, across: 0 },
      { along: 0, across: by },
    ]);
    for (const cell of reached) for (const step of steps) reached.add(cellBeside(cell, step) ?? cell);
    const spots = [...reached].flatMap(({ spot }) =>
      spot.kind === 'straight' ? insideSpotsWith(Number(spot.id)) : spot,
    );
    expect(new Set(spots).size).toBe(ROULETTE_SPOTS.size);
  });
});

it('the wheel starts where it rested, and stops with the ball in the winning pocket at the top', () => {
  const turn = (degrees: number) => Math.cos((degrees * Math.PI) / 180);
  for (const [from, to] of [
    [0, 26],
    [26, 0],
    [17, 17],
  ] as const) {
    const [start, end] = [wheelPose(from, to, 0), wheelPose(from, to, 1)];
    expect(turn(start.rotorDegrees + degreesOf(from))).toBeCloseTo(1, 6);
    expect(turn(start.ballDegrees - degreesOf(from))).toBeCloseTo(1, 6);
    expect(end.ballDegrees).toBe(degreesOf(to));
    expect(turn(end.rotorDegrees + end.ballDegrees)).toBeCloseTo(1, 6);
  }
});

it('blackjack is dealt a card at a time, with no outcome before the last', () => {
  function after(...moves: BlackjackMove[]) {
    const cards = [...'AAT6K23'].map((rank) => `${rank}s` as Card);
    return replayBlackjack(() => cards.shift()!, moves);
  }
  const steps = [...dealSteps(null, after()), ...dealSteps(after(), after('split'))];
  const row = (cards: (Card | null)[]) => cards.map((card) => card?.[0] ?? '?').join('');
  expect(steps.map(({ hands, dealer }) => `${hands.map(({ cards }) => row(cards))} ${row(dealer)}`)).toEqual([
    'A ',
    'A T',
    'AA T',
    'AA T?',
    'A,A T?',
    'AK,A T?',
    'AK,A2 T?',
    'AK,A2 T6',
    'AK,A2 T63',
  ]);
  expect(steps.flatMap(({ hands }) => hands).filter(({ outcome }) => outcome)).toEqual([]);
});
