import { flightCurve } from '@pavilion/fairness';

export interface Size {
  width: number;
  height: number;
}

interface FlightPath {
  line: string;
  area: string;
  tip: { x: number; y: number; degrees: number };
  /** Multipliers to rule across the sky, with their heights. */
  marks: { multiplier: number; y: number }[];
}

const SAMPLES = 40;
const LEAST_SPAN_MS = 8000;
const MARGIN = { left: 16, bottom: 26 };

/** A round step, such as 0.2, 1 or 50, that makes about four marks. */
function markStep(range: number): number {
  const power = 10 ** Math.floor(Math.log10(range / 3));
  return power * ([5, 2].find((factor) => factor * power <= range / 3) ?? 1);
}

/** The view widens with the flight, so the jet stays in it. `room` is kept free for the jet itself. */
export function flightPath(elapsedMs: number, { width, height }: Size, room: number): FlightPath {
  const spanMs = Math.max(LEAST_SPAN_MS, elapsedMs);
  const range = flightCurve(spanMs) - 1;
  const ground = height - MARGIN.bottom;
  const xAt = (ms: number): number => MARGIN.left + (ms / spanMs) * (width - MARGIN.left - room * 1.3);
  const yOf = (multiplier: number): number => ground - ((multiplier - 1) / range) * (ground - room);
  const yAt = (ms: number): number => yOf(flightCurve(ms));

  const points = Array.from({ length: SAMPLES + 1 }, (_, index) => (elapsedMs * index) / SAMPLES);
  const line = `M${points.map((ms) => `${xAt(ms).toFixed(1)} ${yAt(ms).toFixed(1)}`).join('L')}`;
  const [x, y] = [xAt(elapsedMs), yAt(elapsedMs)];
  const climb = Math.atan2(yAt(elapsedMs + 50) - y, xAt(elapsedMs + 50) - x);
  const step = markStep(range);
  const first = Math.floor(1 / step + 1e-9) + 1;
  const multipliers = Array.from({ length: Math.floor(range / step) }, (_, index) => (first + index) * step);
  return {
    line,
    area: `${line}V${ground}Z`,
    tip: { x, y, degrees: ((climb * 180) / Math.PI) * Math.min(1, elapsedMs / 600) },
    marks: multipliers.map((multiplier) => ({ multiplier, y: yOf(multiplier) })),
  };
}
