import { AppError } from './errors';

export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Runs so many tasks at once, keeps so many waiting, and refuses the rest with TRY_AGAIN. */
export function createTurns(maxRunning: number, maxWaiting: number): InTurn {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async (work) => {
    if (running < maxRunning) running += 1;
    else if (waiting.length < maxWaiting) await new Promise<void>((start) => waiting.push(start));
    else throw new AppError('TRY_AGAIN');
    try {
      return await work();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running -= 1;
    }
  };
}
