import { WHEEL_ORDER } from '@pavilion/fairness';
import { POCKET_DEGREES } from './wheel-art';

const TRACK_RADIUS = 88;
const POCKET_RADIUS = 53.5;
/** Shares of a spin: when the ball leaves the track, and when it has settled. */
const DROPS_AT = 0.52;
const SETTLES_AT = 0.88;
const BOUNCES = 3;

interface WheelPose {
  rotorDegrees: number;
  /** Relative to the rotor, so that a settled ball rides with it. */
  ballDegrees: number;
  ballRadius: number;
}

const clamp = (share: number): number => Math.min(1, Math.max(0, share));
export const degreesOf = (pocket: number): number => WHEEL_ORDER.indexOf(pocket) * POCKET_DEGREES;

/** The wheel at `progress` (0 to 1) of a spin that starts with `from` at the top and ends with `to` there. */
export function wheelPose(from: number, to: number, progress: number): WheelPose {
  const left = 1 - clamp(progress);
  const rotorTravel = 360 + ((degreesOf(from) - degreesOf(to) + 360) % 360);
  const ballTravel = 6 * 360 + degreesOf(from) - degreesOf(to);
  const fall = clamp((progress - DROPS_AT) / (SETTLES_AT - DROPS_AT));
  const height = Math.abs(Math.cos(fall * Math.PI * (BOUNCES + 0.5))) * (1 - fall) ** 1.4;
  const launch = clamp(progress / 0.05);
  return {
    rotorDegrees: -degreesOf(to) - rotorTravel * left ** 2,
    ballDegrees: degreesOf(to) + ballTravel * (1 - clamp(progress / SETTLES_AT)) ** 1.9,
    ballRadius: POCKET_RADIUS + (TRACK_RADIUS - POCKET_RADIUS) * height * launch,
  };
}
