import { ARENA_TEAM_SIZE, type ArenaFrame } from '@pavilion/contract/sportsbook';
import { type Draw, itemAt, type Side } from '@pavilion/simulators';
import { between, rounded, shuffled } from './game';

type Spot = readonly [x: number, y: number];

const MAP_WIDTH = 160;
const LANES = [13, 45, 77];
const FRAMES = 12;
const DUEL_FRAMES = [3, 4, 5];
const SHOWDOWN_FRAMES = [8, 9, 10];
const SEATS = [...Array(ARENA_TEAM_SIZE).keys()];

/** For the team on the left: out of the base, along a lane, and through a passage to the middle. */
function routeOf(seat: number, lane: number, draw: Draw): Spot[] {
  const inLane = (low: number, high: number): Spot => [between(draw, low, high), lane + between(draw, -4, 4)];
  const row = 33 + seat * 6;
  const inMiddle = (): Spot => [between(draw, 56, 73), row + between(draw, -2, 2)];
  return [
    [10, row],
    inLane(16, 22),
    inLane(38, 48),
    inLane(54, 68),
    inLane(56, 72),
    inLane(54, 70),
    inLane(57, 61),
    [between(draw, 57, 61), row],
    inMiddle(),
    inMiddle(),
    inMiddle(),
    inMiddle(),
  ];
}

/** The side that loses a player, shot by shot. The last is always the loser's. */
function lossesIn(winner: Side, draw: Draw): Side[] {
  const loser = winner === 0 ? 1 : 0;
  const conceded = Math.floor(Math.sqrt(draw()) * ARENA_TEAM_SIZE);
  const earlier = [...Array<Side>(ARENA_TEAM_SIZE - 1).fill(loser), ...Array<Side>(conceded).fill(winner)];
  return [...shuffled(earlier, draw), loser];
}

/** Acts out a round whose winner is drawn already: three duels in the lanes, then a showdown. */
export function stageRound(before: Side[], winner: Side, draw: Draw): ArenaFrame[] {
  const lanes = shuffled([...LANES, ...shuffled(LANES, draw).slice(0, 2)], draw);
  const routes = [...SEATS, ...SEATS].map((seat) => routeOf(seat, itemAt(lanes, seat), draw));
  const duellists = shuffled(SEATS, draw);
  const losses = lossesIn(winner, draw);
  const outAt = new Map<number, number>();
  const playerOf = (side: number, seat: number): number => side * ARENA_TEAM_SIZE + seat;
  const standing = (side: number): number[] =>
    SEATS.map((seat) => playerOf(side, seat)).filter((player) => !outAt.has(player));
  const anyStanding = (side: number): number => itemAt(shuffled(standing(side), draw), 0);

  const shots = losses.map((side, index) => {
    const isDuel = index < DUEL_FRAMES.length;
    const pick = (of: number): number => (isDuel ? playerOf(of, itemAt(duellists, index)) : anyStanding(of));
    const share = (index + 1 - DUEL_FRAMES.length) / (losses.length - DUEL_FRAMES.length);
    const frame = isDuel
      ? itemAt(DUEL_FRAMES, index)
      : itemAt(SHOWDOWN_FRAMES, Math.ceil(share * SHOWDOWN_FRAMES.length) - 1);
    const shot = { frame, from: pick(1 - side), to: pick(side) };
    outAt.set(shot.to, frame);
    return shot;
  });

  // A player is hit on arriving, and shows as out from the next frame.
  return Array.from({ length: FRAMES }, (_, frame) => ({
    game: 'arena',
    round: before.length + 1,
    rounds: frame === FRAMES - 1 ? [...before, winner] : before,
    players: routes.map((route, player) => {
      const lastMove = outAt.get(player) ?? FRAMES;
      const [x, y] = itemAt(route, Math.min(frame, lastMove));
      return {
        x: rounded(player < ARENA_TEAM_SIZE ? x : MAP_WIDTH - x),
        y: rounded(y),
        isOut: frame > lastMove,
      };
    }),
    shots: shots.filter((shot) => shot.frame === frame).map(({ from, to }) => ({ from, to })),
  }));
}
