import { type Focus, FOCUSES } from '@pavilion/contract';
import { roleColours } from '@pavilion/theme';
import type { CSSProperties, ReactElement } from 'react';
import styles from './new-brand.module.css';

const prices = (y: number): ReactElement => (
  <g key={y}>
    <rect className={styles.card} x="6" y={y} width="108" height="13" rx="3" />
    <rect className={styles.quiet} x="10" y={y + 5} width="34" height="3" rx="1.5" />
    <rect className={styles.back} x="78" y={y + 2} width="16" height="9" rx="2" />
    <rect className={styles.lay} x="96" y={y + 2} width="16" height="9" rx="2" />
  </g>
);

const POINTS: Record<Focus, { name: string; detail: string; picture: ReactElement }> = {
  sports: {
    name: 'Sports first',
    detail: 'Live prices on every sport',
    picture: (
      <>
        <g className={styles.lines}>
          <rect x="62" y="20" width="46" height="28" rx="1" />
          <path d="M85 20v28M62 28h7v12h-7M108 28h-7v12h7" />
          <circle cx="85" cy="34" r="5" />
        </g>
        {[57, 73].map(prices)}
      </>
    ),
  },
  cricket: {
    name: 'Cricket',
    detail: 'Match odds and fancy markets',
    picture: (
      <>
        <path className={styles.lines} d="M90 24v24M97 24v24M104 24v24M89 22h7M98 22h7M58 47q8-14 15-15" />
        <circle className={styles.accent} cx="78" cy="31" r="5" />
        {[57, 73].map(prices)}
      </>
    ),
  },
  casino: {
    name: 'Casino first',
    detail: 'Games lead, sports follow',
    picture: (
      <>
        <circle className={styles.accent} cx="92" cy="34" r="13" />
        <circle className={styles.lines} cx="92" cy="34" r="10" strokeDasharray="3.9" />
        <circle className={styles.lines} cx="92" cy="34" r="5" />
        {[6, 34, 62, 90].map((x, index) => (
          <g key={x}>
            <rect className={styles.card} x={x} y="57" width="24" height="29" rx="3" />
            <rect
              className={index % 2 ? styles.spark : styles.accent}
              x={x + 7}
              y="66"
              width="10"
              height="10"
              rx={index % 2 ? 5 : 2}
            />
          </g>
        ))}
      </>
    ),
  },
};

interface StartingPointsProps {
  accent: string;
  value: Focus;
  onChange: (focus: Focus) => void;
}

/** What a new brand leads with, each sketched in its colour. */
export function StartingPoints({ accent, value, onChange }: StartingPointsProps): ReactElement {
  const roles = Object.entries(roleColours({ accent }, 'dark')).map(([role, colour]) => [
    `--color-${role}`,
    colour,
  ]);
  return (
    <fieldset className={styles.points}>
      <legend>Starting point</legend>
      {FOCUSES.map((focus) => (
        <label key={focus}>
          <input type="radio" name="focus" checked={focus === value} onChange={() => onChange(focus)} />
          <svg viewBox="0 0 120 92" aria-hidden style={Object.fromEntries(roles) as CSSProperties}>
            <rect className={styles.accent} x="6" y="5" width="20" height="5" rx="2.5" />
            <rect className={styles.quiet} x="98" y="5" width="16" height="5" rx="2.5" />
            <rect className={styles.hero} x="6" y="15" width="108" height="38" rx="4" />
            <path className={styles.words} d="M13 26h34M13 33h22" />
            <rect className={styles.accent} x="11" y="40" width="20" height="7" rx="2" />
            {POINTS[focus].picture}
          </svg>
          <strong>{POINTS[focus].name}</strong> <span>{POINTS[focus].detail}</span>
        </label>
      ))}
    </fieldset>
  );
}
