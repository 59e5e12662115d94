import { isLocked, type KeptBet } from '@pavilion/bet-slip';
import { isUnplaced, type KeptEntry, pickOf, type SlipEntry, type SlipState } from './slip-state';

const PATHS = { match_odds: '/bet/match/odds', bookmaker: '/bet/bookmaker/odds', fancy: '/bet/fancy/odds' };

/** With no prices or score, which would pass for live ones until the first snapshot. */
function draftOf({
  selection: { match, market, runner, side },
  odds,
  quote,
  stake,
  keep,
}: SlipEntry): KeptEntry {
  const noPrices = { back: [], lay: [] };
  const selection = {
    match: { ...match, score: null, markets: [] },
    market: {
      ...market,
      quote: undefined,
      runners: market.runners.map((each) => ({ ...each, ...noPrices })),
    },
    runner: runner && { ...runner, ...noPrices },
    side,
  };
  return { selection, odds, quote, stake, keep };
}

export const entriesToKeep = ({ entries }: SlipState): KeptBet<KeptEntry>[] =>
  entries.filter(isUnplaced).map((entry) => ({
    draft: draftOf(entry),
    ...(isLocked(entry.placing) && {
      sent: { path: PATHS[entry.selection.market.kind], subject: pickOf(entry) },
    }),
  }));

export const isSoundEntry = ({ selection: { match, market, side }, odds, stake }: KeptEntry): boolean =>
  [odds, stake, match.name, ...market.runners.map(({ name }) => name)].every(
    (text) => typeof text === 'string',
  ) &&
  [match.gameId, market.marketId].every(Number.isInteger) &&
  market.kind in PATHS &&
  ['back', 'lay'].includes(side);
