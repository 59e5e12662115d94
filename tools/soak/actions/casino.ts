import type { CasinoRound, SharedState } from '@pavilion/contract/casino';
import { jsonCall } from '@pavilion/stack';
import { cents } from '../model';
import { type Action, ask, note, read } from './action';

export const rollDice: Action = async (world, player) => {
  const stakeCents = 100 + player.chance.below(1000);
  const terms = { gameId: 'dice', stake: stakeCents / 100, choice: { side: 'under', target: 5000 } };
  const round = await ask<CasinoRound>(world, player, '/casino/play', terms);
  if (round)
    note(world, player.journal.rounds, round.roundId, { stakeCents, payoutCents: cents(round.payout) });
  return round ? 1 : 0;
};

/** Bets with a preset while bets are open, and in the flight tries to get out before it. */
export const playJet: Action = async (world, player) => {
  const { chance, journal, headers } = player;
  await world.caller.data(jsonCall('/casino/shared/jet/watch', {}, headers));
  const { round } = await read<SharedState>(world, player, '/casino/shared/jet');
  if (!round || round.phase === 'over') return 0;
  const { number } = round;
  const aboard = [...journal.flights.values()].findLast((flight) => flight.number === number);
  if (round.phase === 'running') {
    if (!aboard || aboard.cashedOutCents !== null) return 0;
    const paid = await ask<CasinoRound>(world, player, '/casino/jet/cashout', { number });
    if (paid) aboard.cashedOutCents = cents(paid.payout);
    return paid ? 1 : 0;
  }
  const [stakeCents, presetHundredths] = [100 + chance.below(1000), 110 + chance.below(300)];
  const terms = { number, stake: stakeCents / 100, cashOutAt: presetHundredths / 100 };
  const taken = await ask<CasinoRound>(world, player, '/casino/jet/bet', terms);
  const flight = { number, stakeCents, presetHundredths, cashedOutCents: null };
  if (taken) note(world, journal.flights, taken.roundId, flight);
  return taken ? 1 : 0;
};
