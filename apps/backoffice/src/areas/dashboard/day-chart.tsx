import { FIGURES, type ReportBook } from '@pavilion/contract/reports';
import { axisTicks } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { BrandTag, useBrandColour } from '../../kit';

import styles from './day-chart.module.css';
import { formatMeasure, fullDay, type Measure, shortDay, totalOn } from './measures';

const DAY_LABELS = 4;
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

interface Piece {
  brandId: string;
  from: number;
  to: number;
}

/** Gains pile upward from zero, and losses downward. */
function piecesOn({ brands }: ReportBook, measure: Measure, dayIndex: number): Piece[] {
  let [above, below] = [0, 0];
  return brands.map(({ brandId, days }) => {
    const value = days[dayIndex]?.[measure] ?? 0;
    return value >= 0
      ? { brandId, from: above, to: (above += value) }
      : { brandId, to: below, from: (below += value) };
  });
}

/** A column for each day, stacked by brand. Pointing at a day, or the arrow keys, read it out. */
export function DayChart({
  book,
  days,
  measure,
}: {
  book: ReportBook;
  days: readonly string[];
  measure: Measure;
}): ReactElement {
  const colourOf = useBrandColour();
  const [pointed, setPointed] = useState<number>();
  const last = days.length - 1;
  const active = Math.min(pointed ?? last, last);
  const columns = days.map((_, index) => piecesOn(book, measure, index));
  const ends = columns.flat().flatMap(({ from, to }) => [from, to]);
  const ticks = axisTicks([0, ...ends], 1).reverse();
  const [top = 1, bottom = 0] = [ticks[0], ticks.at(-1)];
  const percent = (length: number): string => `${(length / (top - bottom)) * 100}%`;
  const shown = (value = 0): string => formatMeasure(measure, value, book.currency);
  const [activeDay, activeTotal] = [fullDay(days[active] ?? ''), shown(totalOn(book, measure, active))];
  const labelEvery = Math.ceil(days.length / DAY_LABELS);

  function step(event: KeyboardEvent): void {
    const by = KEY_STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    setPointed(Math.max(0, Math.min(last, active + by)));
  }

  return (
    <div className={styles.chart}>
      <ul className={styles.readout}>
        <li className={styles.day}>
          {activeDay} <strong>{activeTotal}</strong>
        </li>
        {book.brands.map(({ brandId, days: figures }) => (
          <li key={brandId}>
            <BrandTag brandId={brandId} /> {shown(figures[active]?.[measure])}
          </li>
        ))}
      </ul>
      <div className={styles.ticks} aria-hidden>
        {ticks.map((tick) => (
          <span key={tick} className={clsx(tick === 0 && styles.zero)}>
            <span>{compact.format(tick)}</span>
          </span>
        ))}
      </div>
      <div
        className={styles.plot}
        role="slider"
        tabIndex={0}
        aria-label={`${FIGURES[measure].name} by day`}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={active}
        aria-valuetext={`${activeDay}: ${activeTotal}`}
        onKeyDown={step}
      >
        {columns.map((column, index) => (
          <div
            key={days[index]}
            className={clsx(styles.column, index === active && styles.active)}
            onPointerEnter={() => setPointed(index)}
          >
            {column.map(
              ({ brandId, from, to }) =>
                to > from && (
                  <i
                    key={brandId}
                    style={{
                      bottom: percent(from - bottom),
                      height: percent(to - from),
                      background: colourOf(brandId),
                    }}
                  />
                ),
            )}
            {index % labelEvery === Math.floor((labelEvery - 1) / 2) && (
              <span className={styles.label}>{shortDay(days[index] ?? '')}</span>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
