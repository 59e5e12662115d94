import type { BrandDefinition } from '@pavilion/contract';
import type { TwoFactorSetup } from '@pavilion/contract/accounts';
import type { Transaction } from '@pavilion/database';
import type { PlayerSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { sha256 } from '@pavilion/vault';
import type { Updateable } from 'kysely';
import { Secret, TOTP } from 'otpauth';
import type { Context } from './context';
import { withPassword } from './passwords';
import { lockPlayer } from './players';
import { endSessions } from './sessions';
import { type Player, type Tables, tablesOf } from './tables';

const SECRET_BYTES = 20;
const STEP_MS = 30_000;
const RECOVERY_CODES = 10;
/** Without the signs that are mistaken for one another on paper. Three groups of four make 59 bits. */
const RECOVERY_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

export const hasTwoFactor = (player: Player): boolean => player.totp_step !== null;

const TURNED_OFF = { totp_secret: null, totp_step: null, recovery_code_hashes: [] };

const vaultLabelOf = ({ id }: Player): string => `totp player ${id}`;
const tidied = (typed: string): string => typed.normalize('NFKC').toLowerCase().replace(/[\s-]/g, '');
const recoveryHashOf = (player: Player, code: string): string => sha256(`${player.id}:${tidied(code)}`);

async function save(
  { push }: Context,
  tx: Transaction,
  { id }: Player,
  changes: Updateable<Tables['players']>,
): Promise<void> {
  await tablesOf(tx).updateTable('players').set(changes).where('id', '=', id).execute();
  tx.afterCommit(() => push.toPlayer(id, 'session_refresh', {}));
}

/** The time step that a code belongs to, allowing for a clock one step out. A step counts once. */
function unusedStepOf({ clock, vault }: Context, player: Player, typed: string): number | undefined {
  const token = tidied(typed);
  if (!player.totp_secret || vault.isLost(player.totp_secret) || !/^\d+$/.test(token)) return undefined;
  const timestamp = clock.now();
  const secret = vault.unsealText(player.totp_secret, vaultLabelOf(player));
  const drift = new TOTP({ secret }).validate({ token, timestamp, window: 1 });
  const step = Math.floor(timestamp / STEP_MS) + (drift ?? 0);
  return drift !== null && step > (player.totp_step ?? -1) ? step : undefined;
}

/** Takes an authenticator code or a recovery code. The player's row must be locked. */
export async function spendSecondFactor(
  context: Context,
  tx: Transaction,
  player: Player,
  typed: string,
): Promise<void> {
  const step = hasTwoFactor(player) ? unusedStepOf(context, player, typed) : undefined;
  if (step !== undefined) return save(context, tx, player, { totp_step: step });

  const left = player.recovery_code_hashes.filter((hash) => hash !== recoveryHashOf(player, typed));
  if (left.length === player.recovery_code_hashes.length) throw new AppError('TWO_FACTOR_WRONG');
  return save(context, tx, player, { recovery_code_hashes: left });
}

async function issueRecoveryCodes(
  context: Context,
  tx: Transaction,
  player: Player,
  step?: number,
): Promise<string[]> {
  const sign = (): string => RECOVERY_ALPHABET.charAt(context.random.int(RECOVERY_ALPHABET.length));
  const group = (): string => Array.from({ length: 4 }, sign).join('');
  const codes = Array.from({ length: RECOVERY_CODES }, () => [group(), group(), group()].join('-'));
  await save(context, tx, player, {
    totp_step: step,
    recovery_code_hashes: codes.map((code) => recoveryHashOf(player, code)),
  });
  return codes;
}

export const startTwoFactor = (
  context: Context,
  brand: BrandDefinition,
  session: PlayerSession,
  password: string,
): Promise<TwoFactorSetup> =>
  withPassword(context, session, password, ({ id }) =>
    context.database.transaction(async (tx) => {
      const player = await lockPlayer(tx, id);
      if (hasTwoFactor(player)) throw new AppError('TWO_FACTOR_ALREADY_ON');
      const secret = Secret.fromHex(context.random.bytes(SECRET_BYTES).toString('hex'));
      await save(context, tx, player, {
        totp_secret: context.vault.sealText(secret.base32, vaultLabelOf(player)),
      });
      return {
        secret: secret.base32,
        uri: new TOTP({ issuer: brand.name, label: player.username, secret }).toString(),
      };
    }),
  );

export async function confirmTwoFactor(
  context: Context,
  { playerId, sessionId }: PlayerSession,
  code: string,
): Promise<string[]> {
  await context.limits.spend(['failedProofsInSession', sessionId]);
  const codes = await context.database.transaction(async (tx) => {
    const player = await lockPlayer(tx, playerId);
    if (hasTwoFactor(player)) throw new AppError('TWO_FACTOR_ALREADY_ON');
    const step = unusedStepOf(context, player, code);
    if (step === undefined) throw new AppError('TWO_FACTOR_WRONG');
    await endSessions(context, tx, { playerId, except: sessionId });
    return issueRecoveryCodes(context, tx, player, step);
  });
  await context.limits.refund(['failedProofsInSession', sessionId]);
  return codes;
}

export interface BothFactors {
  password: string;
  code: string;
}

function withBothFactors<Result>(
  context: Context,
  session: PlayerSession,
  { password, code }: BothFactors,
  change: (tx: Transaction, player: Player) => Promise<Result>,
): Promise<Result> {
  return withPassword(context, session, password, ({ id }) =>
    context.database.transaction(async (tx) => {
      const player = await lockPlayer(tx, id);
      await spendSecondFactor(context, tx, player, code);
      return change(tx, player);
    }),
  );
}

export const renewRecoveryCodes = (
  context: Context,
  session: PlayerSession,
  proof: BothFactors,
): Promise<string[]> =>
  withBothFactors(context, session, proof, (tx, player) => issueRecoveryCodes(context, tx, player));

export const stopTwoFactor = (context: Context, session: PlayerSession, proof: BothFactors): Promise<void> =>
  withBothFactors(context, session, proof, (tx, player) => save(context, tx, player, TURNED_OFF));

/** By staff, for a player who has lost both authenticator and recovery codes. False if it was off already. */
export async function resetTwoFactor(context: Context, tx: Transaction, playerId: number): Promise<boolean> {
  const player = await lockPlayer(tx, playerId);
  await save(context, tx, player, TURNED_OFF);
  return hasTwoFactor(player);
}
