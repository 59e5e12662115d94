import { isWicket, oversOf, type PlayedInnings, playedInnings, sumOf } from '@pavilion/scorecard';
import { axisTicks, Card, TimeChart } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type ChancePoint, ChanceChart } from '../chance-chart';
import { Legend } from '../legend';
import type { LogProps } from '../log-props';

interface OverPoint {
  at: number;
  value: number;
  overs: string;
  wickets: number;
  overRuns: number;
  hasWicket: boolean;
}

const wormOf = ({ balls, penaltyRuns, ballsPerOver }: PlayedInnings): OverPoint[] => [
  { at: 0, value: penaltyRuns, overs: '0.0', wickets: 0, overRuns: 0, hasWicket: false },
  ...oversOf(balls).map(({ over, balls: own, last: { after, endsOver } }) => ({
    at: endsOver ? over : over - 1 + Math.min(1, Number(after.overs.split('.')[1]) / ballsPerOver),
    value: after.runs,
    overs: after.overs,
    wickets: after.wickets,
    overRuns: sumOf(own, ({ runs }) => runs),
    hasWicket: own.some(({ dismissals }) => dismissals?.some(isWicket)),
  })),
];

/** The innings in hand over by over, against the one before. */
function RunsChart({ innings }: { innings: readonly PlayedInnings[] }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const [latest, earlier] = innings
    .filter(({ superOver, balls }) => !superOver && balls.length > 0)
    .reverse();
  if (!latest) return null;
  const [points, compared] = [wormOf(latest), earlier && wormOf(earlier)];
  const both = [...points, ...(compared ?? [])];
  const scoreAt = ({ team }: PlayedInnings, point?: OverPoint): string =>
    point ? `${team} ${point.value}/${point.wickets}` : '';
  const readout = (point: OverPoint): string =>
    [
      t('score.overs', { overs: point.overs }),
      `${scoreAt(latest, point)} (+${point.overRuns})`,
      earlier &&
        scoreAt(
          earlier,
          compared?.find(({ at }) => at === point.at),
        ),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <Card
      aria-label={t('centre.chart.runs')}
      title={t('centre.chart.runs')}
      description={t('centre.chart.byOver')}
    >
      <TimeChart
        points={points}
        compared={compared}
        ticks={axisTicks([0, ...both.map(({ value }) => value)], 1)}
        label={t('centre.chart.runs')}
        tone="accent"
        barOf={({ overRuns }) => overRuns}
        isMarked={({ hasWicket }) => hasWicket}
        tickText={String}
        timeText={(at) => t('score.overs', { overs: both.find((point) => point.at === at)?.overs })}
        readout={readout}
      />
      <Legend
        line={latest.team}
        compared={earlier?.team}
        bar={t('centre.chart.inOver')}
        mark={t('centre.column.wickets.long')}
      />
    </Card>
  );
}

export function CricketCharts({ log, sides }: LogProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const innings = playedInnings(log);
  const moments = innings.flatMap(({ team, chance, balls }) => [
    { team, chance, overs: '0.0', isMarked: false },
    ...balls.map((ball) => ({
      team,
      chance: ball.chance,
      overs: ball.after.overs,
      isMarked: ball.dismissals?.some(isWicket),
    })),
  ]);
  const points = moments.flatMap(({ team, chance, overs, isMarked }, at): ChancePoint[] =>
    chance === undefined
      ? []
      : [{ at, label: `${team}, ${t('score.overs', { overs })}`, chances: [chance, 1 - chance], isMarked }],
  );
  return (
    <>
      <RunsChart innings={innings} />
      <ChanceChart points={points} sides={sides} mark={t('centre.column.wickets.long')} />
    </>
  );
}
