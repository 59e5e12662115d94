import type { ChainLink } from './chain';
import { type Floats, floatsOf, type Seeds } from './stream';

type Options = Readonly<
  Record<string, { readonly min: number; readonly max: number; readonly initial: number }>
>;
type OptionOf = (name: string) => number;

/** How one kind of result follows from seeds. The browser's verifier and `fair verify` both run these. */
export interface Verifier {
  /** The GAME of `fair verify`, where that is not the game's id. */
  readonly name?: string;
  /** `chain` takes a round's hash as the server seed and the salt as the client seed, and has no nonce. */
  readonly source: 'seeds' | 'chain';
  /** Whole numbers that the result depends on, by name. Each is a flag of `fair verify`. */
  readonly options?: Options;
  /** Plain JSON. */
  result(seeds: Seeds, option: OptionOf): unknown;
}

export interface ChainVerifier<Result = unknown> extends Verifier {
  /** A shared round's result, as the server stores and sends it. */
  decide(link: ChainLink): Result;
}

export const fromSeeds = (
  draw: (floats: Floats, option: OptionOf) => unknown,
  options?: Options,
): Verifier => ({
  source: 'seeds',
  options,
  result: (seeds, option) => draw(floatsOf(seeds), option),
});

export const fromChain = <Result>(
  decide: (link: ChainLink) => Result,
  present = (result: Result): unknown => result,
): ChainVerifier<Result> => ({
  source: 'chain',
  decide,
  result: ({ serverSeed, clientSeed }) => present(decide({ hash: serverSeed, salt: clientSeed })),
});

export function runVerifier(
  verifier: Verifier,
  seeds: Seeds,
  options: Readonly<Record<string, number | undefined>> = {},
): unknown {
  return verifier.result(seeds, (name) => options[name] ?? verifier.options?.[name]?.initial ?? 0);
}
