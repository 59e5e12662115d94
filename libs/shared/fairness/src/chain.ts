import { floatsOf, type Floats, sha256Hex } from './stream';

/** All that decides a shared round. */
export interface ChainLink {
  readonly hash: string;
  readonly salt: string;
}

export const floatsOfLink = ({ hash, salt }: ChainLink): Floats =>
  floatsOf({ serverSeed: hash, clientSeed: salt, nonce: 0 });

/** The hash of the round that came `steps` earlier. From the round at position p, p steps give the chain's end. */
export function earlierHash(hash: string, steps: number, hashOf = sha256Hex): string {
  let earlier = hash;
  for (let step = 0; step < steps; step++) earlier = hashOf(earlier);
  return earlier;
}
