import { useFormat } from '@pavilion/app-kit';
import { plinkoBucket } from '@pavilion/fairness';
import { clsx } from 'clsx';
import { memo, type ReactElement } from 'react';
import { GLOW, INK, tint, WHITE } from '../../art/tint';
import styles from './plinko.module.css';

/** Pegs stand ten units apart. */
const GAP = 10;
const ROW = 8.4;
const BALL = 2.3;
const PEG = 1.15;

export interface Ball {
  id: number;
  path: readonly number[];
  /** From 0 above the first peg to 1 in its bucket. */
  progress: number;
}

interface Point {
  x: number;
  y: number;
}

/** The peg that a ball meets on a row; one row past the last is its bucket. */
const pegAt = (path: readonly number[], row: number): Point => ({
  x: (plinkoBucket(path.slice(0, row)) - row / 2) * GAP,
  y: row * ROW,
});

/** Between two pegs a ball flies a parabola that starts upward. */
function flightOf({ path, progress }: Ball): { ball: Point; struck?: Point; share: number } {
  const hops = progress * (path.length + 1) - 1;
  const row = Math.min(Math.floor(hops), path.length - 1);
  const share = hops - row;
  if (row < 0) return { ball: { x: 0, y: (share ** 2 - 1) * ROW - BALL - PEG }, share };
  const [from, to] = [pegAt(path, row), pegAt(path, row + 1)];
  const ball = {
    x: from.x + (to.x - from.x) * share,
    y: from.y + ROW * (2.1 * share ** 2 - 1.1 * share) - BALL - PEG,
  };
  return { ball, struck: from, share };
}

const Pegs = memo(function Pegs({ rows }: { rows: number }) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: row + 3 }, (_, peg) => (
      <circle key={`${row} ${peg}`} cx={(peg - 1 - row / 2) * GAP} cy={row * ROW} r={PEG} fill={WHITE} />
    )),
  );
});

interface PegboardProps {
  pays: readonly number[];
  balls: readonly Ball[];
  landed?: { id: number; bucket: number };
}

export function Pegboard({ pays, balls, landed }: PegboardProps): ReactElement {
  const format = useFormat();
  const rows = pays.length - 1;
  const width = (rows + 1.5) * GAP;

  function bucketAt(hundredths: number, bucket: number): ReactElement {
    const edge = Math.abs(bucket / rows - 0.5) * 200;
    const isHit = landed?.bucket === bucket;
    const label = hundredths >= 100_000 ? format.compact(hundredths / 100) : format.number(hundredths / 100);
    const fontSize = label.length > 3 ? 3.5 : 4.1;
    const fill = `color-mix(in oklch, ${tint('red', 0.7, 0.2)} ${edge}%, ${tint('gold', 0.89)})`;
    return (
      <g
        key={isHit ? `hit ${landed.id}` : bucket}
        transform={`translate(${(bucket - rows / 2) * GAP} ${(rows - 0.5) * ROW})`}
      >
        <g className={clsx(isHit && styles.hit)}>
          <rect x="-4.6" width="9.2" height="8" rx="1.6" fill={fill} />
          <text y="5.3" textAnchor="middle" fontSize={fontSize} fontWeight="800" fill={INK}>
            {label}
          </text>
          {isHit && <path d="M-2 11.5l2-2.5 2 2.5z" fill={WHITE} />}
        </g>
      </g>
    );
  }

  const viewBox = `${-width / 2} ${-ROW} ${width} ${(rows + 0.5) * ROW + 13}`;
  return (
    <svg className={styles.board} viewBox={viewBox} aria-hidden>
      <Pegs rows={rows} />
      {balls.map((each) => {
        const { ball, struck, share } = flightOf(each);
        const [radius, opacity] = [PEG + 2.6 * share, 0.7 * (1 - share)];
        return (
          <g key={each.id}>
            {struck && <circle cx={struck.x} cy={struck.y} r={radius} fill={GLOW} opacity={opacity} />}
            <circle cx={ball.x} cy={ball.y} r={BALL} fill={tint('red', 0.68, 0.24)} />
            <circle cx={ball.x - 0.7} cy={ball.y - 0.7} r="0.7" fill={WHITE} opacity="0.8" />
          </g>
        );
      })}
      {pays.map(bucketAt)}
    </svg>
  );
}
