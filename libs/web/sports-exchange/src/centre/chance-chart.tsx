import { useFormat } from '@pavilion/app-kit';
import { Card, TimeChart } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Legend } from './legend';

export interface ChancePoint {
  at: number;
  /** When, in the sport's own terms. */
  label: string;
  /** Of each side. What is left is the draw's. */
  chances: [number, number];
  isMarked?: boolean;
}

interface ChanceChartProps {
  points: readonly ChancePoint[];
  sides: string[];
  /** What the marked points are. */
  mark: string;
  /** Draws the second side too, whose chance is then not the first one's mirror. */
  hasDraw?: boolean;
}

const TICKS = [0, 0.25, 0.5, 0.75, 1];

/** How the chance of winning has moved. */
export function ChanceChart({ points, sides: [home, away], mark, hasDraw }: ChanceChartProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { locale } = useFormat();
  if (points.length < 2 || !home || !away) return null;
  // A side that is not yet beaten should not read as 0%.
  const percent = (chance: number): string =>
    chance.toLocaleString(locale, {
      style: 'percent',
      maximumFractionDigits: Math.abs(chance - 0.5) > 0.49 ? 1 : 0,
    });
  const lineOf = (side: 0 | 1): (ChancePoint & { value: number })[] =>
    points.map((point) => ({ ...point, value: point.chances[side] }));
  return (
    <Card
      aria-label={t('centre.chart.chance')}
      title={t('centre.chart.chance')}
      description={t('centre.chart.model')}
    >
      <TimeChart
        points={lineOf(0)}
        compared={hasDraw ? lineOf(1) : undefined}
        ticks={TICKS}
        label={t('centre.chart.chance')}
        tone="accent"
        stepped={hasDraw}
        isMarked={({ isMarked }) => isMarked === true}
        tickText={percent}
        timeText={(at) => points.find((point) => point.at === at)?.label ?? ''}
        readout={({ label, chances: [first, second] }) =>
          [label, `${home} ${percent(first)}`, `${away} ${percent(second)}`].join(' · ')
        }
      />
      <Legend line={home} compared={hasDraw ? away : undefined} mark={mark} />
    </Card>
  );
}
