import type { BrandDefinition } from '@pavilion/contract';
import { balanceOf } from '@pavilion/ledger';
import { add, amountFromWire, negate, ZERO } from '@pavilion/money';
import { playableGame } from '../catalogue/games';
import { isBlockedIn } from '../catalogue/restrictions';
import { isLive, prolongLaunch } from '../launches';
import { gameIdOf } from '../provider';
import type { LaunchRow } from '../tables';
import { countryRefusal } from '../whereabouts';
import type { Bet, Outcome } from './calls';
import { changeRound, findRound, openRound, roundsOf } from './rounds';
import { applyCall, type Turn } from './transactions';

const STRICT_SPIN_MS = 2500;
const STRICT_ROUND_MS = 5000;

async function isTooSoon({ tx, playerId }: Turn, brand: BrandDefinition, now: Date): Promise<boolean> {
  if (brand.protectionProfile !== 'strict') return false;
  const last = await roundsOf(tx.db)
    .where('player_id', '=', playerId)
    .where('category', '<>', 'sportsbook')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const leastMs = last?.category === 'slot' ? STRICT_SPIN_MS : STRICT_ROUND_MS;
  return last !== undefined && Math.abs(now.getTime() - last.opened_at.getTime()) < leastMs;
}

/** Writes nothing unless it answers OK. */
export async function takeBet(turn: Turn, bet: Bet, launch: LaunchRow): Promise<Outcome> {
  const { context, provider, tx, wallets, playerId } = turn;
  const wallet = wallets.get(playerId);
  const now = context.platform.clock.date();
  const stake = bet.isFree ? ZERO : bet.amount;

  // Before the token, because a block also ends the player's sessions and is the truer reason.
  const who = { playerId, brandId: wallet.brandId };
  const request = { ...who, kind: 'stake', product: 'provider', amount: stake, risk: stake } as const;
  const check = await context.guard(tx, [who]);
  const refusal = check.refusalFor(request);
  if (refusal) return /LIMIT_REACHED$|TOO_HIGH$/.test(refusal.code) ? 'LIMIT_REACHED' : 'USER_DISABLED';
  if (!(await isLive(context, tx.db, launch))) return 'TOKEN_EXPIRED';

  // In a provider's own lobby a player moves between games on one token.
  const gameId = bet.gameCode ? gameIdOf(provider, bet.gameCode) : launch.game_id;
  const brand = context.brands.get(wallet.brandId);
  const game = brand && (await playableGame(context, tx.db, brand, gameId));
  if (!brand || !game || isBlockedIn(game, launch.country)) return 'INVALID_GAME';
  const abroad = countryRefusal(brand, launch, now);
  if (abroad) return abroad;
  if (stake > 0n && stake > balanceOf(wallet)) return 'NOT_ENOUGH_MONEY';
  if (stake > amountFromWire(brand.maxStake)) return 'LIMIT_REACHED';

  const key = bet.round ?? bet.uuid;
  const known = await findRound(turn, gameId, key);
  const isPaced = !known && stake > 0n && game.category !== 'sportsbook';
  if (isPaced && (await isTooSoon(turn, brand, now))) return 'LIMIT_REACHED';

  const round = known ?? (await openRound(turn, game, key, now));
  await applyCall(turn, bet, round, negate(stake));
  await changeRound(turn, round, { stake: add(round.stake, stake), closes: bet.closesRound ?? false });
  await prolongLaunch(tx.db, launch, brand, now);
  if (brand.protectionProfile === 'strict') await context.noteActivity(tx.db, launch.session_id, now);
  check.accepted?.(request);
  return 'OK';
}
