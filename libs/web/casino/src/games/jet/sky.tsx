import { useFormat } from '@pavilion/app-kit';
import type { SharedRound } from '@pavilion/contract/casino';
import { type ReactElement, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { flightPath, type Size } from './flight-path';
import { JetArt } from './jet-art';
import styles from './sky.module.css';

/** Scattered by two irrational steps, so that they look random and never change. */
const STARS = Array.from({ length: 46 }, (_, index) => ({
  x: (index * 0.7549) % 1,
  y: (index * index * 0.5698) % 1,
  depth: 1 + (index % 3),
}));

const RIDGES = 'M0 60V34L9 22 15 31 24 12 33 30 40 24 49 38 58 18 66 29 73 21 83 36 91 26 100 34V60Z';

interface Props {
  phase: SharedRound['phase'];
  elapsedMs: number;
  hasMarks: boolean;
  children: ReactNode;
}

export function Sky({ phase, elapsedMs, hasMarks, children }: Props): ReactElement {
  const format = useFormat();
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 640, height: 360 });
  useEffect(() => {
    if (!element.current || !globalThis.ResizeObserver) return;
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  const { width, height } = size;
  const jetLength = Math.min(104, Math.max(64, width / 7));
  const { line, area, tip, marks } = flightPath(elapsedMs, size, jetLength);
  const drift = (depth: number): number => (elapsedMs * depth) / 60_000;
  const wrapped = (share: number): number => ((share % 1) + 1) % 1;
  const ridgesTop = height * (0.72 + Math.min(0.3, elapsedMs / 60_000));

  return (
    <div ref={element} className={styles.sky} data-phase={phase}>
      <svg aria-hidden>
        <linearGradient id={id} x2="0" y2="1">
          <stop className={styles.trailStop} stopOpacity="0.4" />
          <stop offset="1" className={styles.trailStop} stopOpacity="0.03" />
        </linearGradient>
        {STARS.map(({ x, y, depth }, index) => (
          <circle
            key={index}
            cx={wrapped(x - drift(depth)) * width}
            cy={wrapped(y + drift(depth) / 2) * height}
            r={0.3 + depth * 0.35}
            className={styles.star}
          />
        ))}
        {[0, 1].map((copy) => (
          <path
            key={copy}
            d={RIDGES}
            className={styles.ridges}
            transform={`translate(${(copy - wrapped(drift(5))) * width} ${ridgesTop}) scale(${width / 99.9} ${height / 200})`}
          />
        ))}
        {hasMarks &&
          marks.map(({ multiplier, y }) => (
            <g key={multiplier} className={styles.mark} transform={`translate(0 ${y})`}>
              <path d={`M0 0H${width}`} />
              <text x={width - 8} y="-5">
                {format.number(multiplier, 1)}×
              </text>
            </g>
          ))}
        <path d={area} fill={`url(#${id})`} />
        <path d={line} className={styles.trail} />
        <g transform={`translate(${tip.x} ${tip.y}) rotate(${tip.degrees}) scale(${jetLength / 100})`}>
          {phase === 'over' && <circle r="60" className={styles.shock} />}
          <g className={styles.jet}>
            <JetArt hasFlame={phase !== 'betting'} />
          </g>
        </g>
      </svg>
      <div className={styles.readout}>{children}</div>
    </div>
  );
}
