import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** All that decides a round. In a shared round these are its hash, the salt and 0. */
export interface Seeds {
  readonly serverSeed: string;
  readonly clientSeed: string;
  readonly nonce: number;
}

/** Each call gives the next float of a round, from 0 up to but not including 1. */
export type Floats = () => number;

export const sha256Hex = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** The key is taken as text, even when it looks like hex. */
export const hmacBytes = (key: string, message: string): Uint8Array =>
  hmac(sha256, utf8ToBytes(key), utf8ToBytes(message));

export function bytesOf({ serverSeed, clientSeed, nonce }: Seeds): () => number {
  let block: number[] = [];
  let blocks = 0;
  return () => {
    if (block.length === 0) block = [...hmacBytes(serverSeed, `${clientSeed}:${nonce}:${blocks++}`)];
    return block.shift() as number;
  };
}

export function floatsOf(seeds: Seeds): Floats {
  const byte = bytesOf(seeds);
  return () => (byte() * 2 ** 24 + byte() * 2 ** 16 + byte() * 2 ** 8 + byte()) / 2 ** 32;
}

export const take = <Item>(count: number, next: () => Item): Item[] =>
  Array.from({ length: count }, () => next());

/** Exact for any bound up to 2^21, since a float has 32 bits. */
export const intBelow = (bound: number, float: number): number => Math.floor(float * bound);

/** Each float takes one of the items that are left. */
export function drawFrom<Item>(items: readonly Item[], count: number, floats: Floats): Item[] {
  const left = [...items];
  return take(count, () => left.splice(intBelow(left.length, floats()), 1)[0] as Item);
}
