import { type PointerEvent, type ReactNode, useId, useState } from 'react';
import { percentBetween } from './scale';
import styles from './time-chart.module.css';

interface ChartPoint {
  /** Milliseconds. */
  at: number;
  value: number;
}

interface TimeChartProps<Point extends ChartPoint> {
  /** Oldest first, and at least one. */
  points: readonly Point[];
  /** A second line, dashed, which may run on after the first. */
  compared?: readonly ChartPoint[];
  /** The values of the grid lines, lowest first. The first and last are the chart's edges. */
  ticks: readonly number[];
  label: string;
  tone: 'accent' | 'positive' | 'negative';
  /** A value holds until the next one, as a price does. */
  stepped?: boolean;
  /** Evens out values that span magnitudes, as odds do. */
  logarithmic?: boolean;
  /** The height of a bar under each point. */
  barOf?(point: Point): number;
  isMarked?(point: Point): boolean;
  tickText(value: number): string;
  timeText(at: number): string;
  /** The point under the pointer, in words. */
  readout(point: Point): string;
}

const BARS_PERCENT = 24;

/** A value over time, which a pointer, a finger or the arrow keys can read point by point. */
export function TimeChart<Point extends ChartPoint>(props: TimeChartProps<Point>): ReactNode {
  const { points, compared = [], ticks, label, tone, stepped, logarithmic } = props;
  const { barOf, isMarked, tickText, timeText, readout } = props;
  const fillId = useId();
  const [chosen, setChosen] = useState<number | null>(null);
  const index = Math.min(chosen ?? Infinity, points.length - 1);
  const [first, last, current] = [points[0], points.at(-1), points[index]];
  if (!first || !last || !current) return null;

  const scaled = logarithmic ? Math.log : Number;
  const height = percentBetween(scaled(ticks[0] ?? 0), scaled(ticks.at(-1) ?? 0));
  const end = Math.max(last.at, compared.at(-1)?.at ?? last.at);
  const x = percentBetween(first.at, end);
  const y = (value: number): number => 100 - height(scaled(value));
  const lineOf = (all: readonly ChartPoint[]): string =>
    `M0 ${y(all[0]?.value ?? 0)}${all.map(({ at, value }) => (stepped ? `H${x(at)}V${y(value)}` : `L${x(at)} ${y(value)}`)).join('')}`;
  const line = lineOf(points);
  const marks = points.filter((point) => isMarked?.(point)).map(({ at, value }) => `M${x(at)} ${y(value)}h0`);
  const floor = ticks.includes(0) ? y(0) : 100;
  const tallest = Math.max(...points.map((point) => barOf?.(point) ?? 0));
  const bars = points.map(
    (point) => `M${x(point.at)} 100v${(-BARS_PERCENT * (barOf?.(point) ?? 0)) / tallest}`,
  );

  function follow({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distances = points.map(({ at }) => Math.abs(x(at) - ((clientX - left) / width) * 100));
    setChosen(distances.indexOf(Math.min(...distances)));
  }

  return (
    <figure className={styles.chart} data-tone={tone}>
      <figcaption>{readout(current)}</figcaption>
      <div className={styles.ticks} aria-hidden>
        {ticks.map((tick) => (
          <span key={tick} style={{ top: `${y(tick)}%` }}>
            {tickText(tick)}
          </span>
        ))}
      </div>
      <div
        className={styles.plot}
        onPointerMove={follow}
        onPointerDown={follow}
        onPointerLeave={() => setChosen(null)}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <linearGradient id={fillId} x2="0" y2="1">
            <stop stopColor="currentColor" stopOpacity="0.26" />
            <stop offset="1" stopColor="currentColor" stopOpacity="0.04" />
          </linearGradient>
          <path className={styles.grid} d={ticks.map((tick) => `M0 ${y(tick)}H100`).join('')} />
          {tallest > 0 && <path className={styles.bars} d={bars.join('')} />}
          <path d={`${line}V${floor}H0Z`} fill={`url(#${fillId})`} />
          {compared.length > 0 && <path className={styles.compared} d={lineOf(compared)} />}
          <path className={styles.line} d={line} />
          {marks.length > 0 && <path className={styles.marks} d={marks.join('')} />}
          {chosen !== null && <path className={styles.cursor} d={`M${x(current.at)} 0V100`} />}
          <path className={styles.dot} d={`M${x(current.at)} ${y(current.value)}h0`} />
        </svg>
        <input
          type="range"
          aria-label={label}
          aria-valuetext={readout(current)}
          max={points.length - 1}
          value={index}
          onChange={(event) => setChosen(Number(event.target.value))}
          onBlur={() => setChosen(null)}
        />
      </div>
      <div className={styles.times} aria-hidden>
        <span>{timeText(first.at)}</span>
        <span>{timeText(end)}</span>
      </div>
    </figure>
  );
}
