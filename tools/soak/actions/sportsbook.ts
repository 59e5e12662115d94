import type { BookMatch, SportsbookBet, VirtualChannel } from '@pavilion/contract/sportsbook';
import { type Action, ask, note, read } from './action';

const SOURCES = ['matches', 'virtual/race', 'virtual/football', 'virtual/arena'];

/** A single or a double, on simulated matches (in play too) or virtual events. */
export const betSportsbook: Action = async (world, player) => {
  const { chance } = player;
  const listed = await read<BookMatch[] | VirtualChannel>(
    world,
    player,
    `/sportsbook/${chance.pick(SOURCES)}`,
  );
  const offers = (Array.isArray(listed) ? listed : listed.upcoming).flatMap(({ markets: [market] }) => {
    const selection = market && chance.pick(market.selections);
    return selection?.odds
      ? [{ marketKey: market?.marketKey, selectionId: selection.selectionId, odds: selection.odds }]
      : [];
  });
  if (offers.length === 0) return 0;
  const first = chance.below(offers.length);
  const legs = offers.slice(first, first + 1 + chance.below(2));
  const stakeCents = 100 + chance.below(500);
  const slip = { bets: [{ stake: stakeCents / 100, legs }], accept: 'any' };
  const [taken] = (await ask<{ bets: SportsbookBet[] }>(world, player, '/sportsbook/bets', slip))?.bets ?? [];
  if (taken) note(world, player.journal.slips, taken.id, { stakeCents, legCount: legs.length });
  return taken ? 1 : 0;
};
