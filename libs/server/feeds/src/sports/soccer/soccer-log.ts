import type { LogEntry, LogEntryOf, SoccerScore } from '@pavilion/contract/matches';
import { expectedGoalsOf, goalsModel } from '@pavilion/simulators';
import { lazyLog, rounded } from '../../script/lazy-log';
import { chanceIn, soccerWinnerAt } from './score-chances';

type Entry = LogEntryOf<'soccer'>;
type Happening = Pick<Entry, 'event' | 'side' | 'player'>;

/** Between goals and red cards the chances drift slowly, and each reading costs a run of the model. */
const CHANCE_EVERY_MINUTES = 5;

const WHISTLES = {
  first_half: 'kick_off',
  half_time: 'half_time',
  second_half: 'second_half',
  finished: 'full_time',
} as const;

function playIn(score: SoccerScore, before: SoccerScore): Happening | undefined {
  const incident = score.incidents[before.incidents.length];
  if (incident) return { event: incident.kind, side: incident.side, player: incident.player };
  if (score.alert?.kind === 'penalty') return { event: 'penalty', side: score.alert.side };
  for (const side of [0, 1] as const) {
    if (score.stats?.shotsOnTarget[side] !== before.stats?.shotsOnTarget[side])
      return { event: 'shot', side };
    if (score.stats?.corners[side] !== before.stats?.corners[side]) return { event: 'corner', side };
  }
  return undefined;
}

function chancesAt(score: SoccerScore): Entry['chances'] {
  const scores = goalsModel(score, expectedGoalsOf(score.teams));
  const ofRunner = (runner: number): number => rounded(chanceIn(scores, soccerWinnerAt, runner));
  return [ofRunner(0), ofRunner(2), ofRunner(1)];
}

function entriesAt(score: SoccerScore, before: SoccerScore | undefined): Entry[] {
  const { minute = 0, added = 0 } = score.clock ?? before?.clock ?? {};
  const entryOf = (happening: Happening): Entry => ({
    kind: 'soccer',
    ...happening,
    minute,
    added,
    goals: score.goals,
  });
  const entries = score.state === before?.state ? [] : [entryOf({ event: WHISTLES[score.state] })];
  const play = before && playIn(score, before);
  if (play) entries.push(entryOf(play));

  const isReadingDue = minute !== before?.clock?.minute && minute % CHANCE_EVERY_MINUTES === 0;
  const hasTurned = score.incidents.length !== before?.incidents.length || score.state === 'finished';
  if (!hasTurned && (!isReadingDue || score.alert)) return entries;
  const last = entries.pop() ?? entryOf({ event: 'clock' });
  return [...entries, { ...last, chances: chancesAt(score) }];
}

/** Gives the log after so many scores. */
export const soccerLog = (scores: readonly SoccerScore[]): ((count: number) => LogEntry[]) =>
  lazyLog(scores, entriesAt);
