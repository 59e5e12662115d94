import { dataOf, evenMoneyBet, jsonCall, seededChance } from '@pavilion/stack';
import { type Installation, STAKE } from './installation';

const EVERY_MS = 10;

/**
 * Has the players bet on the other markets for as long as the work takes, and answers with each bet's wait.
 * Bets leave on a timer and not after the last answer, so a stall shows in every bet that it holds up. A refusal throws.
 */
export async function betDuring(
  port: number,
  { tokens, others }: Pick<Installation, 'tokens' | 'others'>,
  work: () => Promise<void>,
): Promise<number[]> {
  const chance = seededChance('other bets');
  const waits: Promise<number | Error>[] = [];
  const timer = setInterval(() => {
    const bet = evenMoneyBet(chance.pick(others), chance.pick(['back', 'lay'] as const), STAKE);
    const call = jsonCall('/bet/match/odds', bet, { authorization: chance.pick(tokens) });
    const sentAt = performance.now();
    const wait = dataOf(port, call).then(() => performance.now() - sentAt);
    waits.push(wait.catch((error: Error) => error));
  }, EVERY_MS);
  await work().finally(() => clearInterval(timer));
  return (await Promise.all(waits)).map((wait) => {
    if (wait instanceof Error) throw wait;
    return wait;
  });
}
