import { InvalidArgumentError } from 'commander';

export type CleanUps = (() => unknown)[];

export const upTo =
  (max: number, min = 0) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) > max || Number(text) < min)
      throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
    return Number(text);
  };

export async function cleanUp(cleanUps: CleanUps): Promise<void> {
  for (const each of cleanUps.splice(0).reverse()) await each();
}

/** What is put in the list runs last first, on `cleanUp` or when the process is interrupted. */
export function cleanUpOnSignals(): CleanUps {
  const cleanUps: CleanUps = [];
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => void cleanUp(cleanUps).finally(() => process.exit(1)));
  return cleanUps;
}
