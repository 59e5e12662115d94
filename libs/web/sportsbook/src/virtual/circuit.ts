import type { Point } from './art';

const CORNERS = [
  [70, 77],
  [112, 77],
  [140, 72],
  [146, 46],
  [138, 18],
  [114, 15],
  [100, 38],
  [82, 46],
  [66, 32],
  [52, 14],
  [24, 16],
  [13, 44],
  [22, 72],
  [44, 77],
] as const;
const STEPS_PER_BEND = 16;

const ORIGIN = { x: 0, y: 0 };

function cornerAt(index: number): Point {
  const [x, y] = CORNERS.at(index % CORNERS.length) ?? [0, 0];
  return { x, y };
}

/** A uniform cubic B-spline, which rounds the corners off. */
function alongBend(bend: number, share: number): Point {
  const weights = [
    (1 - share) ** 3,
    3 * share ** 3 - 6 * share ** 2 + 4,
    -3 * share ** 3 + 3 * share ** 2 + 3 * share + 1,
    share ** 3,
  ];
  return weights.reduce((sum, weight, index) => {
    const { x, y } = cornerAt(bend + index - 1);
    return { x: sum.x + (x * weight) / 6, y: sum.y + (y * weight) / 6 };
  }, ORIGIN);
}

const POINTS = Array.from({ length: CORNERS.length * STEPS_PER_BEND + 1 }, (_, step) =>
  alongBend(Math.floor(step / STEPS_PER_BEND), (step % STEPS_PER_BEND) / STEPS_PER_BEND),
);

let length = 0;
const STRETCHES = POINTS.slice(1).map((to, index) => {
  const from = POINTS[index] ?? to;
  const start = length;
  length += Math.hypot(to.x - from.x, to.y - from.y);
  return { from, to, start, end: length };
});

export const CIRCUIT_PATH = `M${POINTS.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}z`;

/** An SVG transform to the place this many laps from the line, facing along the road. */
export function onCircuit(laps: number): string {
  const distance = (laps - Math.floor(laps)) * length;
  const stretch = STRETCHES.find(({ end }) => end >= distance);
  const { from, to, start, end } = stretch ?? { from: ORIGIN, to: ORIGIN, start: 0, end: 1 };
  const share = (distance - start) / (end - start);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return `translate(${from.x + dx * share} ${from.y + dy * share}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
}
