import { TIE } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bigRoad, ROAD_ROWS } from './big-road';
import { type DuelLook, placeOf } from './duel-look';
import styles from './duel.module.css';

const CELL = 12;
const [BEAD_COLUMNS, ROAD_COLUMNS] = [8, 19];
const ROAD_LEFT = BEAD_COLUMNS + 1;

const at = (column: number, row: number): string =>
  `translate(${(column + 0.5) * CELL} ${(row + 0.5) * CELL})`;

function gridOf(left: number, columns: number): string {
  const across = Array.from(
    { length: ROAD_ROWS + 1 },
    (_, row) => `M${left * CELL} ${row * CELL}h${columns * CELL}`,
  );
  const down = Array.from(
    { length: columns + 1 },
    (_, column) => `M${(left + column) * CELL} 0v${ROAD_ROWS * CELL}`,
  );
  return [...across, ...down].join('');
}

/** The bead plate, with every result in turn, and the big road, with runs in columns. `winners` are oldest first. */
export function Roads({ look, winners }: { look: DuelLook; winners: readonly string[] }): ReactElement {
  const { t } = useTranslation('casino');
  const { duel, texts } = look;
  const road = bigRoad(winners);
  const hidden = Math.max(0, ...road.map(({ column }) => column + 1 - ROAD_COLUMNS));
  const counts = [...duel.sides, TIE].map((winner) =>
    t('tables.duel.count', {
      side: t(`${texts}.side.${winner}`),
      times: winners.filter((each) => each === winner).length,
    }),
  );
  return (
    <figure className={styles.roads}>
      <svg viewBox={`-1 -1 ${(ROAD_LEFT + ROAD_COLUMNS) * CELL + 2} ${ROAD_ROWS * CELL + 2}`} aria-hidden>
        <path d={gridOf(0, BEAD_COLUMNS) + gridOf(ROAD_LEFT, ROAD_COLUMNS)} className={styles.grid} />
        {winners.slice(-BEAD_COLUMNS * ROAD_ROWS).map((winner, index) => (
          <g
            key={index}
            transform={at(Math.floor(index / ROAD_ROWS), index % ROAD_ROWS)}
            className={styles.side}
            data-place={placeOf(duel, winner)}
          >
            <circle r="5.5" className={styles.bead} />
            <text dy="0.36em">{t(`${texts}.mark.${winner}`)}</text>
          </g>
        ))}
        {road
          .filter(({ column }) => column >= hidden)
          .map(({ column, row, winner, ties }) => (
            <g
              key={`${column} ${row}`}
              transform={at(ROAD_LEFT + column - hidden, row)}
              className={styles.side}
              data-place={placeOf(duel, winner)}
            >
              <rect
                x="-4"
                y="-4"
                width="8"
                height="8"
                rx={winner === duel.sides[0] ? 4 : 1}
                className={styles.ring}
              />
              {ties > 0 && <path d="M-5 5 5-5" className={styles.slash} />}
            </g>
          ))}
      </svg>
      <figcaption>
        <span>{counts.join(' · ')}</span> <span>{t('tables.duel.noGuide')}</span>
      </figcaption>
    </figure>
  );
}
