import type { CasinoRound, SharedGameId, SharedRound, SharedState } from '@pavilion/contract/casino';
import { gameIdOf } from '@pavilion/contract/games';
import {
  blackjackHalves,
  type BlackjackMove,
  blackjackStakes,
  type ChainLink,
  chipsFromWire,
  earlierHash,
  floatsOf,
  payoutOf,
  replayBlackjack,
  rouletteNumber,
  roulettePayout,
  shoeOf,
  type Slot,
  VERIFIERS,
  type WireChips,
} from '@pavilion/fairness';
import { amountFromWire, amountToNumber } from '@pavilion/money';
import { roundOf } from './scenario';

const NOW = Date.UTC(2030, 5, 1, 12);
export const ROUND_NUMBER = 13;
const SALT = '5f3a91c2d4e6b8a07c1e2d3f4a5b6c7d';

export const roundWith = (differences: Partial<CasinoRound>): CasinoRound =>
  roundOf('', {}, { status: 'open', proof: null, ...differences });

const floatsFor = (nonce: number): (() => number) =>
  floatsOf({ serverSeed: 'story', clientSeed: 'story', nonce });

export function spinOf(roundId: number, stake: number, chips: WireChips): CasinoRound {
  const result = rouletteNumber(floatsFor(roundId)());
  const payout = amountToNumber(roulettePayout(chipsFromWire(chips), result));
  return roundWith({ roundId, status: 'settled', stake, payout, view: { chips, result } });
}

export function handOf(roundId: number, stake: number, moves: BlackjackMove[]): CasinoRound {
  const table = replayBlackjack(shoeOf(floatsFor(roundId)), moves);
  return roundWith({
    roundId,
    status: table.active === null ? 'settled' : 'open',
    stake: stake * blackjackStakes(table),
    payout: amountToNumber(payoutOf(amountFromWire(stake), blackjackHalves(table), 2)),
    view: { ...table, moves },
  });
}

/** The first round whose opening cards may be split. */
export function firstPair(): number {
  let roundId = 1;
  while (!replayBlackjack(shoeOf(floatsFor(roundId)), []).allowed.includes('split')) roundId += 1;
  return roundId;
}

/** The first lone spin that pays as wanted, in hundredths of a stake of 1. */
export function slotSpinThat(slot: Slot, isWanted: (pays: number) => boolean) {
  for (let nonce = 1; ; nonce++) {
    const { spins, pays } = slot.play(floatsFor(nonce));
    if (spins.length === 1 && isWanted(pays)) return { view: { spins }, payout: pays / 100 };
  }
}

const linkOf = (number: number): ChainLink => ({
  hash: earlierHash('story', ROUND_NUMBER + 1 - number),
  salt: SALT,
});

export const CHAINS = [{ end: linkOf(0).hash, length: 2000, salt: SALT, publishedAt: '', saltedAt: '' }];

export const resultOf = (gameId: SharedGameId, number = ROUND_NUMBER): unknown =>
  VERIFIERS[gameIdOf(gameId)].decide(linkOf(number));

export const proofOf = (gameId: SharedGameId, number: number): object => ({
  ...linkOf(number),
  number,
  position: number,
  chainEnd: linkOf(0).hash,
  result: resultOf(gameId, number),
});

export function sharedState(
  gameId: SharedGameId,
  phase: SharedRound['phase'],
  totals: WireChips = {},
): SharedState {
  const closesAt = phase === 'betting' ? NOW + 12_000 : NOW - 9000;
  const isKnown = phase === 'over';
  return {
    now: NOW,
    round: {
      number: ROUND_NUMBER,
      phase,
      openedAt: closesAt - 20_000,
      closesAt,
      endsAt: isKnown ? NOW : null,
      result: isKnown ? resultOf(gameId, ROUND_NUMBER) : null,
    },
    recent: Array.from({ length: 12 }, (_, back) => ROUND_NUMBER - back - (isKnown ? 0 : 1)).map(
      (number) => ({
        number,
        result: resultOf(gameId, number),
      }),
    ),
    players: 2,
    staked: 260,
    totals,
    bets: [
      { roundId: 2, player: 'a***a', stake: 250, payout: 375, cashedAt: 150 },
      { roundId: 1, player: 'd***7', stake: 10, payout: 0, cashedAt: null },
    ],
  };
}
