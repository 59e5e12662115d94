import { asciiDigits } from '@pavilion/money';
import type { Random } from '@pavilion/runtime';
import type { Clock } from '@pavilion/scheduling';
import { Secret, TOTP } from 'otpauth';
import type { Vault } from './vault';

const SECRET_BYTES = 20;

/** The columns of an account that can have an authenticator. */
export interface TotpHolder {
  readonly totp_secret: string | null;
  /** The last time step whose code was accepted. Null until the secret is confirmed. */
  readonly totp_step: number | null;
}

export const hasTwoFactor = ({ totp_step }: TotpHolder): boolean => totp_step !== null;

/** Without the spaces, dashes, capitals and other scripts' digits that a keyboard or a paste may bring. */
export const tidiedCode = (typed: string): string =>
  asciiDigits(typed)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}]/gu, '');

/** A new secret: sealed for its row, and as its owner's app takes it. */
export function newTotp(
  { random, vault }: { random: Random; vault: Vault },
  label: string,
  shownAs: { issuer: string; label: string },
): { sealed: string; setup: { secret: string; uri: string } } {
  const secret = Secret.fromHex(random.bytes(SECRET_BYTES).toString('hex'));
  const setup = { secret: secret.base32, uri: new TOTP({ ...shownAs, secret }).toString() };
  return { sealed: vault.sealText(secret.base32, label), setup };
}

/** The time step of a right code, allowing for a clock one step out. Store it, so that no step counts twice. */
export function unusedTotpStep(
  { clock, vault }: { clock: Clock; vault: Vault },
  label: string,
  { totp_secret: sealed, totp_step: lastStep }: TotpHolder,
  typed: string,
): number | undefined {
  const token = tidiedCode(typed);
  if (!sealed || vault.isLost(sealed) || !/^\d+$/.test(token)) return undefined;
  const timestamp = clock.outsideNow();
  const totp = new TOTP({ secret: vault.unsealText(sealed, label) });
  const drift = totp.validate({ token, timestamp, window: 1 });
  if (drift === null) return undefined;
  const step = totp.counter({ timestamp }) + drift;
  return step > (lastStep ?? -1) ? step : undefined;
}
