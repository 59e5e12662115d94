import type { BrandDefinition } from '@pavilion/contract';
import type { TwoFactorSetup } from '@pavilion/contract/accounts';
import type { Transaction } from '@pavilion/database';
import type { PlayerSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { hasTwoFactor, newTotp, sha256, tidiedCode, unusedTotpStep } from '@pavilion/vault';
import type { Context } from './context';
import { recordEvent } from './history';
import { asProof, withPassword } from './passwords';
import { lockPlayer, type PlayerChanges, updatePlayer } from './players';
import { endSessions } from './sessions';
import type { Player } from './tables';

const RECOVERY_CODES = 10;
/** Without the signs that are mistaken for one another on paper. Three groups of four make 59 bits. */
const RECOVERY_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

const TURNED_OFF = { totp_secret: null, totp_step: null, recovery_code_hashes: [] };

const vaultLabelOf = ({ id }: Player): string => `totp player ${id}`;
const recoveryHashOf = (player: Player, code: string): string => sha256(`${player.id}:${tidiedCode(code)}`);

async function save(
  { push }: Context,
  tx: Transaction,
  { id }: Player,
  changes: PlayerChanges,
): Promise<void> {
  await updatePlayer(tx, id, changes);
  tx.afterCommit(() => push.toPlayer(id, 'session_refresh', {}));
}

/** Takes an authenticator code or a recovery code. The player's row must be locked. */
export async function spendSecondFactor(
  context: Context,
  tx: Transaction,
  player: Player,
  typed: string,
): Promise<void> {
  const step = hasTwoFactor(player)
    ? unusedTotpStep(context, vaultLabelOf(player), player, typed)
    : undefined;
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
      const { sealed, setup } = newTotp(context, vaultLabelOf(player), {
        issuer: brand.name,
        label: player.username,
      });
      await save(context, tx, player, { totp_secret: sealed });
      return setup;
    }),
  );

export const confirmTwoFactor = (context: Context, session: PlayerSession, code: string): Promise<string[]> =>
  asProof(context, session, () =>
    context.database.transaction(async (tx) => {
      const player = await lockPlayer(tx, session.playerId);
      if (hasTwoFactor(player)) throw new AppError('TWO_FACTOR_ALREADY_ON');
      const step = unusedTotpStep(context, vaultLabelOf(player), player, code);
      if (step === undefined) throw new AppError('TWO_FACTOR_WRONG');
      await endSessions(context, tx, { playerId: player.id, except: session.sessionId });
      await recordEvent(context, tx.db, player.id, 'two_factor_on');
      return issueRecoveryCodes(context, tx, player, step);
    }),
  );

interface BothFactors {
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

async function turnOff(context: Context, tx: Transaction, player: Player): Promise<void> {
  await save(context, tx, player, TURNED_OFF);
  if (hasTwoFactor(player)) await recordEvent(context, tx.db, player.id, 'two_factor_off');
}

export const stopTwoFactor = (context: Context, session: PlayerSession, proof: BothFactors): Promise<void> =>
  withBothFactors(context, session, proof, (tx, player) => turnOff(context, tx, player));

/** By staff, for a player who has lost both authenticator and recovery codes. False if it was off already. */
export async function resetTwoFactor(context: Context, tx: Transaction, playerId: number): Promise<boolean> {
  const player = await lockPlayer(tx, playerId);
  await turnOff(context, tx, player);
  return hasTwoFactor(player);
}
