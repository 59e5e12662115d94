import { type Amount, amount, CENT } from './amount';

/** `minor ÷ divisor` to the nearest 0.01, half away from zero. Dividing here keeps it to one rounding. */
export function roundToCent(minor: bigint, divisor = 1n): Amount {
  const step = CENT * divisor;
  const magnitude = minor < 0n ? -minor : minor;
  const cents = (2n * magnitude + step) / (2n * step);
  return amount((minor < 0n ? -cents : cents) * CENT);
}

/** Toward positive infinity, to 0.01. */
export function ceilToCent(minor: bigint): Amount {
  const excess = minor % CENT;
  return amount(excess > 0n ? minor - excess + CENT : minor - excess);
}

/** Toward zero, to 0.01. */
export const floorToCent = (minor: bigint): Amount => amount(minor - (minor % CENT));
