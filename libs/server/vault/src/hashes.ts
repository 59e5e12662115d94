import { hash as digest } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

export const sha256 = (data: string | Buffer): string => digest('sha256', data);

/** Argon2id with 19 MiB and two passes. Keyboards differ in how they compose an accented letter. */
export const hashPassword = (password: string): Promise<string> =>
  hash(password.normalize(), { memoryCost: 19_456, timeCost: 2 });

let decoyHash: Promise<string> | undefined;

/** With no stored hash it does the same work and says no, so that timing does not tell which accounts exist. */
export async function verifyPassword(
  storedHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  const matches = await verify(
    storedHash ?? (await (decoyHash ??= hashPassword('decoy'))),
    password.normalize(),
  );
  return matches && typeof storedHash === 'string';
}
