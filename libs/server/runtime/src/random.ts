import { createHash, randomBytes } from 'node:crypto';

export interface Random {
  bytes(length: number): Buffer;
  /** Uniform from 0 up to, but not including, `bound` (2^32 at most). */
  int(bound: number): number;
  /** 256 bits, safe in a URL or a header. */
  token(): string;
}

const UINT32_RANGE = 2 ** 32;

function randomFrom(bytes: (length: number) => Buffer): Random {
  return {
    bytes,
    token: () => bytes(32).toString('base64url'),
    int(bound) {
      // Draws above the last whole multiple would favour low results.
      const limit = UINT32_RANGE - (UINT32_RANGE % bound);
      let draw = bytes(4).readUInt32BE();
      while (draw >= limit) draw = bytes(4).readUInt32BE();
      return draw % bound;
    },
  };
}

export const secureRandom: Random = randomFrom(randomBytes);

/** For tests: the same seed gives the same draws. */
export function seededRandom(seed: string): Random {
  let draws = 0;
  return randomFrom((length) =>
    createHash('shake256', { outputLength: length }).update(`${seed}:${draws++}`).digest(),
  );
}
