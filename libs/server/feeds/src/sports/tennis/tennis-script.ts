import type { TennisScore } from '@pavilion/contract/matches';
import type { FeedResult, MarketListing } from '@pavilion/ports';
import { itemAt, serveChancesOf, setWinnerAt, tennisModel } from '@pavilion/simulators';
import { exchangeMarket, matchOdds } from '../../markets';
import { priced, type Scene } from '../../port';
import type { Script, Step } from '../../script/script';
import { tennisLog } from './tennis-log';

const POINT_MS = 30_000;
/** Added after a game, and after a set. */
const CHANGEOVER_MS = 30_000;
const SET_BREAK_MS = 90_000;

export const setWinner = (set: number, runners: MarketListing['runners']): MarketListing =>
  exchangeMarket('tennis', {
    key: `set_winner:${set}`,
    name: `Set ${set} Winner`,
    type: 'set_winner',
    params: { set },
    runners,
  });

function waitAfter({ points, sets, lastPoint }: TennisScore): number {
  if (lastPoint === null || points[0] + points[1] > 0) return POINT_MS;
  return POINT_MS + (sets.at(-1)?.games.some(Boolean) ? CHANGEOVER_MS : SET_BREAK_MS);
}

/** A retirement voids the set in hand, and the match too unless a whole set has been played. */
function resultsOf({ sets, result, players }: TennisScore): FeedResult[] {
  const winners = sets.map(({ games }) => setWinnerAt(games));
  const results = winners.flatMap((winner, index) => {
    const { key } = setWinner(index + 1, players);
    return winner === undefined && !result ? [] : { key, winners: winner === undefined ? [] : [winner] };
  });
  if (!result) return results;
  const { key } = matchOdds('tennis', players);
  return [...results, { key, winners: winners[0] === undefined ? [] : [result.winner] }];
}

export function tennisScript(scores: readonly TennisScore[]): Script<TennisScore> {
  const { players } = itemAt(scores, 0);
  const chancesAt = tennisModel(serveChancesOf(players));

  function sceneAt(score: TennisScore | null): Scene {
    if (score?.result) return { score, markets: [], results: resultsOf(score), isOver: true };
    const { match, set } = chancesAt(score);
    const markets = [
      priced(matchOdds('tennis', players), [match, 1 - match]),
      priced(setWinner(score?.sets.length ?? 1, players), [set, 1 - set]),
    ];
    return score ? { inPlay: true, score, markets, results: resultsOf(score) } : { markets, results: [] };
  }

  const steps: Step<TennisScore>[] = [{ atMs: -Infinity, scene: () => sceneAt(null) }];
  const logAfter = tennisLog(scores, (score) => chancesAt(score).match);
  let atMs = 0;
  for (const [index, score] of scores.entries()) {
    steps.push({
      atMs,
      openScore: score.result ? undefined : score,
      scene: () => ({ ...sceneAt(score), log: logAfter(index + 1) }),
    });
    atMs += waitAfter(score);
  }
  return { sport: 'tennis', name: players.join(' v '), steps };
}
