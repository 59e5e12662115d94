import { InvalidArgumentError } from 'commander';

export type CleanUps = (() => unknown)[];

export const upTo =
  (max: number, min = 0) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) > max || Number(text) < min)
      throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
    return Number(text);
  };

/** What is put in `cleanUps` runs last first, on `cleanUp` or when the process is interrupted. */
export function cleanUpOnSignals(): { cleanUps: CleanUps; cleanUp: () => Promise<void> } {
  const cleanUps: CleanUps = [];
  async function cleanUp(): Promise<void> {
    for (const each of cleanUps.splice(0).reverse()) await each();
  }
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => void cleanUp().finally(() => process.exit(1)));
  return { cleanUps, cleanUp };
}
