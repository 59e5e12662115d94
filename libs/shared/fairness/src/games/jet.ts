import type { ChainLink } from '../chain';
import type { SharedView } from '../shared-view';
import { hmacBytes } from '../stream';
import { fromChain } from '../verifier';

export interface JetView extends SharedView<number> {
  /** Where it cashes out by itself, in hundredths: the preset, or sooner at a limit. */
  target: number;
  cashedAt?: number;
}

/** Multipliers are in hundredths: 101 is 1.01. */
export const MIN_CASH_OUT = 101;
export const MAX_CASH_OUT = 1_000_000;

/** The multiplier doubles about every 8.7 seconds. */
const GROWTH_PER_MS = 0.00008;

/** The smooth curve, for drawing. Money uses `multiplierAt`. */
export const flightCurve = (elapsedMs: number): number => Math.exp(GROWTH_PER_MS * Math.max(0, elapsedMs));

export const multiplierAt = (elapsedMs: number): number => Math.floor(100 * flightCurve(elapsedMs));

/** The first whole millisecond at which the multiplier is this or more. */
export function msToReach(hundredths: number): number {
  const estimate = Math.max(0, Math.floor(Math.log(hundredths / 100) / GROWTH_PER_MS));
  return multiplierAt(estimate) >= hundredths ? estimate : estimate + 1;
}

/** The crash point itself can still be cashed out, so the flight ends as the multiplier would pass it. */
export const flightMs = (crashHundredths: number): number => msToReach(crashHundredths + 1);

/** The crash point for a 32-bit draw, in hundredths. */
export const crashOf = (draw: number): number => Math.max(100, Number((99n << 32n) / BigInt(draw + 1)));

export function crashPoint({ hash, salt }: ChainLink): number {
  const bytes = hmacBytes(hash, salt);
  return crashOf(new DataView(bytes.buffer, bytes.byteOffset).getUint32(0));
}

export const jetVerifier = { ...fromChain(crashPoint, (hundredths) => hundredths / 100), name: 'crash' };
