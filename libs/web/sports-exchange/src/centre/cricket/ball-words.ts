import type { BatterLine, Extras } from '@pavilion/contract/matches';
import { type Ball, batterOf, isBoundary, isWicket, type PlayedInnings } from '@pavilion/scorecard';
import type { TFunction } from 'i18next';

export const EXTRAS: readonly (keyof Extras)[] = ['noBalls', 'wides', 'byes', 'legByes', 'penalty'];

const MILESTONE_RUNS = 50;
/** A chase is counted down in the commentary from here. */
const CLOSING_RUNS = 20;

/** As a scorecard has it: "c Rao b Khan". */
export function dismissalText(t: TFunction, dismissal: BatterLine['dismissal']): string {
  if (!dismissal) return t('centre.how.not_out');
  const { kind, bowler, fielders = [] } = dismissal;
  const named = fielders
    .map(({ name, isSubstitute }) => (isSubstitute ? t('centre.card.substitute', { name }) : name))
    .join(' / ');
  const text = t(`centre.how.${kind}`, { bowler, fielder: named || t('centre.card.fielder') });
  return kind === 'run_out' && named ? `${text} (${named})` : text;
}

function runsText(t: TFunction, ball: Ball): string {
  const { batterRuns, extras = {} } = ball;
  const parts = EXTRAS.flatMap((kind) =>
    extras[kind] ? t(`centre.ball.${kind}`, { count: extras[kind] }) : [],
  );
  if (isBoundary(ball, 4)) parts.push(t('centre.ball.four'));
  else if (isBoundary(ball, 6)) parts.push(t('centre.ball.six'));
  else if (batterRuns > 0) parts.push(t('score.runs', { count: batterRuns }));
  return parts.join(', ') || t('centre.ball.dot');
}

/** The round figure that these runs took a total to, if any. */
function milestoneOf(total: number, added: number): number | undefined {
  const reached = total - (total % MILESTONE_RUNS);
  return reached > 0 && total - added < reached ? reached : undefined;
}

/** A line of commentary on one of an innings' balls. It says only what the data holds, and nothing of a later ball. */
export function commentaryOn(t: TFunction, { balls, team, target }: PlayedInnings, index: number): string {
  const [soFar, ball] = [balls.slice(0, index + 1), balls[index]];
  if (!ball) return '';
  const { bowler, batter, dismissals = [], after } = ball;
  const isOnlyWicket = ball.runs === 0 && dismissals.some(isWicket);
  const outcome = isOnlyWicket ? t('centre.ball.wicket') : runsText(t, ball);
  const sentences = [t('centre.ball.line', { bowler, batter, outcome })];

  const striker = batterOf(batter, soFar);
  const own = milestoneOf(striker.runs, ball.batterRuns);
  if (own)
    sentences.push(
      t('centre.ball.batterReaches', {
        batter,
        runs: own,
        balls: t('score.balls', { count: striker.balls }),
      }),
    );
  for (const dismissal of dismissals) {
    const line = batterOf(dismissal.batter, soFar);
    const gaps = {
      batter: line.name,
      how: dismissalText(t, line.dismissal),
      runs: line.runs,
      balls: t('score.balls', { count: line.balls }),
    };
    sentences.push(isWicket(dismissal) ? t('centre.ball.out', gaps) : t('centre.ball.leaves', gaps));
  }
  const total = milestoneOf(after.runs, ball.runs);
  if (total) sentences.push(t('centre.ball.teamReaches', { team, runs: total }));
  const needed = (target ?? Infinity) - after.runs;
  if (needed <= 0) sentences.push(t('centre.ball.chased', { team }));
  else if (needed <= CLOSING_RUNS && ball.runs > 0)
    sentences.push(t('centre.ball.needed', { count: needed }));
  return sentences.join(' ');
}
