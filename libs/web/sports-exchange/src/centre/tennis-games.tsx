import { callOf, type LogEntryOf } from '@pavilion/contract/matches';
import { sumOf } from '@pavilion/scorecard';
import { Badge, Card } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ChanceChart } from './chance-chart';
import { Fold } from './fold';
import { entriesOf, type LogProps } from './log-props';
import styles from './play.module.css';
import tables from './tables.module.css';

type Point = LogEntryOf<'point'>;

const SIDES = [0, 1] as const;

const isTiebreak = ({ games }: Point): boolean => games.every((won) => won === 6);
const isBreak = (point: Point): boolean =>
  point.endsGame === true && point.winner !== point.server && !isTiebreak(point);
const gamesAfter = ({ games, winner, endsGame }: Point): string =>
  SIDES.map((side) => games[side] + Number(endsGame === true && winner === side)).join('–');

function gamesIn(points: readonly Point[]): Point[][] {
  const games: Point[][] = [];
  for (const [index, point] of points.entries()) {
    if (index === 0 || points[index - 1]?.endsGame) games.push([]);
    games.at(-1)?.push(point);
  }
  return games;
}

function Game({ points, sides }: { points: Point[]; sides: string[] }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const last = points.at(-1);
  if (!last) return null;
  const kind = isTiebreak(last) ? 'tiebreak' : isBreak(last) ? 'break' : 'hold';
  const title = last.endsGame
    ? t(`centre.tennis.${kind}`, { player: sides[last.winner] })
    : isTiebreak(last)
      ? t('score.tiebreak')
      : t('centre.tennis.serving', { player: sides[last.server] });
  // A call is the score after one point, and says what the next was played for.
  const calls = points.flatMap((point, index) => {
    const [first = 0, second = 0] = SIDES.map((side) =>
      sumOf(points.slice(0, index + 1), ({ winner }) => winner === side),
    );
    const call = `${callOf(first, second, isTiebreak(last))}–${callOf(second, first, isTiebreak(last))}`;
    return point.endsGame && !isTiebreak(last) ? [] : { call, pressure: points[index + 1]?.pressure };
  });
  return (
    <li data-event={isBreak(last) ? 'goal' : undefined}>
      <div>
        <p>{title}</p>
        <p className={styles.calls}>
          {calls.map(({ call, pressure }, index) => (
            <Badge key={index} tone={pressure ? 'warning' : 'neutral'}>
              {call}
              {pressure && ` · ${t(`score.pressure.${pressure}`)}`}
            </Badge>
          ))}
        </p>
      </div>
      <b className={styles.total}>{gamesAfter(last)}</b>
    </li>
  );
}

/** Each set's games with their points, newest first. */
export function TennisGames({ log, sides }: LogProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const points = entriesOf(log, 'point');
  const lasts = points.filter((point, index) => points[index + 1]?.set !== point.set).reverse();
  return lasts.map((last, place) => (
    <Fold
      key={last.set}
      title={t('score.set', { set: last.set })}
      figure={gamesAfter(last)}
      startsOpen={place === 0}
    >
      {() => (
        <ol className={styles.lines} reversed>
          {gamesIn(points.filter(({ set }) => set === last.set))
            .map((game, index) => <Game key={index} points={game} sides={sides} />)
            .reverse()}
        </ol>
      )}
    </Fold>
  ));
}

export function TennisStats({ log, sides }: LogProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const points = entriesOf(log, 'point');
  const wonOf = (side: number, isAmong: (point: Point) => boolean): string =>
    `${sumOf(points, (point) => isAmong(point) && point.winner === side)}/${sumOf(points, isAmong)}`;
  const rows: [string, (side: number) => string | number][] = [
    [t('centre.tennis.points'), (side) => sumOf(points, ({ winner }) => winner === side)],
    [t('centre.tennis.onServe'), (side) => wonOf(side, ({ server }) => server === side)],
    [
      t('centre.tennis.games'),
      (side) => sumOf(points, ({ winner, endsGame }) => endsGame === true && winner === side),
    ],
    [t('centre.tennis.breaks'), (side) => sumOf(points, (point) => isBreak(point) && point.winner === side)],
  ];
  return (
    <Card flush aria-label={t('centre.tab.card.tennis')}>
      <table className={tables.table}>
        <thead>
          <tr>
            <th scope="col">{t('centre.tab.card.tennis')}</th>
            {sides.map((name, side) => (
              <th key={side} scope="col" className={tables.wide}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, valueOf]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {SIDES.map((side) => (
                <td key={side}>{valueOf(side)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

export function TennisChart({ log, sides }: LogProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const points = entriesOf(log, 'point').flatMap((point, at) => {
    const { chance, set } = point;
    if (chance === undefined) return [];
    const label = `${t('score.set', { set })}, ${gamesAfter(point)}`;
    return { at, label, chances: [chance, 1 - chance] as [number, number], isMarked: isBreak(point) };
  });
  return <ChanceChart points={points} sides={sides} mark={t('centre.tennis.breaks')} />;
}
