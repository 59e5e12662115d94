import type { CricketResult } from '@pavilion/contract/matches';
import type { Innings } from '@pavilion/simulators';
import { RecordingError } from '../recordings/errors';
import type { CricsheetInfo } from './schema';

const METHODS = new Map<string, 'dls' | 'awarded'>([
  ['d/l', 'dls'],
  ['dls', 'dls'],
  ['awarded', 'awarded'],
]);

/** The result as match odds settle it. */
export function readResult({ outcome, teams }: CricsheetInfo, innings: readonly Innings[]): CricketResult {
  const wasBallBowled = innings.some(({ deliveries }) => deliveries.length > 0);
  if (!wasBallBowled || outcome.bowl_out || outcome.result === 'no result') return { kind: 'void' };

  // After a super over the result stays "tie", and only `eliminator` names the winner.
  const winner = outcome.eliminator ?? outcome.winner;
  if (!winner) {
    if (outcome.result === 'tie') return { kind: 'tie' };
    throw new RecordingError('info.outcome gives no winner, tie or "no result"');
  }
  if (!teams.includes(winner)) throw new RecordingError(`the winner "${winner}" is not in info.teams`);
  return {
    kind: 'win',
    winner,
    byRuns: outcome.by?.runs ?? undefined,
    byWickets: outcome.by?.wickets ?? undefined,
    method: outcome.eliminator ? 'super_over' : METHODS.get(outcome.method ?? ''),
  };
}
