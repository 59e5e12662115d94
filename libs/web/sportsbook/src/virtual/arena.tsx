import { ARENA_ROUNDS_TO_WIN, ARENA_TEAM_SIZE, type ArenaFrame } from '@pavilion/contract/sportsbook';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './arena.module.css';
import { placedAt, type Point, tallyOf, teamColour } from './art';
import { ScoreBar } from './score-bar';
import stage from './stage.module.css';

const MOST_ROUNDS = 2 * ARENA_ROUNDS_TO_WIN - 1;

/** A quarter of the map, which is mirrored both ways. The server's routes keep to the lanes between these. */
const WALLS = 'M27 22h24v14H37l-10-7zM67 22h13v7H70l-3-3zM2 2h11L2 19z';
const CRATES = 'M30 3h5v3h-5zM37 3h3v3h-3zM76 3h4v4h-4z';
const MIRRORS = ['', 'matrix(-1 0 0 1 160 0)', 'matrix(1 0 0 -1 0 90)', 'matrix(-1 0 0 -1 160 90)'];

const sideOf = (player: number): number => Math.floor(player / ARENA_TEAM_SIZE);

const MAP = (
  <>
    <rect className={styles.floor} x={2} y={2} width={156} height={86} rx={2} />
    <path
      className={styles.grid}
      d={Array.from(
        { length: 15 },
        (_, line) => `M${10 + line * 10} 2v86${line < 9 ? `M2 ${5 + line * 10}h156` : ''}`,
      ).join('')}
    />
    {['M2 27h13l6 7v22l-6 7H2z', 'M158 27h-13l-6 7v22l6 7h13z'].map((base, side) => (
      <path key={side} className={styles.base} style={teamColour(side)} d={base} />
    ))}
    {MIRRORS.map((transform) => (
      <g key={transform} transform={transform || undefined}>
        <path className={styles.wall} d={WALLS} />
        <path className={styles.crate} d={CRATES} />
      </g>
    ))}
    <circle className={styles.ring} cx={80} cy={45} r={11} />
    <path className={styles.core} d="m80 40.5 4 2.25v4.5L80 49.5l-4-2.25v-4.5z" />
  </>
);

/** Toward whomever the player is fighting, or else the nearest opponent. */
function facing({ players, shots }: ArenaFrame, player: number, { x, y }: Point): number {
  const shot = shots.find(({ from }) => from === player);
  const away = (other: Point): number => Math.hypot(other.x - x, other.y - y);
  const [target] = players
    .filter((other, index) => (shot ? index === shot.to : sideOf(index) !== sideOf(player) && !other.isOut))
    .sort((a, b) => away(a) - away(b));
  const degrees = target ? (Math.atan2(target.y - y, target.x - x) * 180) / Math.PI : 180 * sideOf(player);
  return sideOf(player) === 1 && degrees < 0 ? degrees + 360 : degrees;
}

export function Arena({ frame, teams }: { frame: ArenaFrame; teams: readonly string[] }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const { round, rounds, players, shots } = frame;
  const roundWinner = rounds[round - 1];
  const score = tallyOf(rounds);
  const standing = tallyOf(players.flatMap(({ isOut }, player) => (isOut ? [] : sideOf(player))));

  return (
    <>
      <ScoreBar teams={teams} score={score} clock={t('arena.round', { round })} />
      <div className={stage.scene}>
        <svg viewBox="0 0 160 90" role="img" aria-label={t('arena.picture')}>
          {MAP}
          {/* A new round starts from the bases, with no walk back. */}
          <g key={round}>
            {players.map((player, index) => (
              <g
                key={index}
                className={styles.player}
                data-out={player.isOut}
                style={{ ...placedAt(player), ...teamColour(sideOf(index)) }}
              >
                {player.isOut ? (
                  <path d="m-1.5-1.5 3 3m0-3-3 3" />
                ) : (
                  <>
                    <path
                      className={styles.sight}
                      style={{ rotate: `${facing(frame, index, player)}deg` }}
                      d="M0 0 10-4.5a11 11 0 0 1 0 9z"
                    />
                    {sideOf(index) === 0 ? (
                      <circle r={2.1} />
                    ) : (
                      <rect x={-1.9} y={-1.9} width={3.8} height={3.8} rx={0.7} />
                    )}
                  </>
                )}
              </g>
            ))}
            {shots.map(({ from, to }) => {
              const [shooter, target] = [players[from], players[to]];
              return (
                <g key={to} className={styles.shot} style={teamColour(sideOf(from))}>
                  <line x1={shooter?.x} y1={shooter?.y} x2={target?.x} y2={target?.y} pathLength={1} />
                  <circle cx={target?.x} cy={target?.y} r={5} />
                </g>
              );
            })}
          </g>
        </svg>
        {roundWinner !== undefined && !score.includes(ARENA_ROUNDS_TO_WIN) && (
          <p className={stage.call} style={teamColour(roundWinner)}>
            {t('arena.roundTo', { team: teams[roundWinner] })}
          </p>
        )}
      </div>
      <div className={stage.ticker}>
        <ol className={styles.rounds} aria-hidden>
          {Array.from({ length: MOST_ROUNDS }, (_, index) => (
            <li key={index} data-side={rounds[index]} style={teamColour(rounds[index] ?? 0)} />
          ))}
        </ol>
        <span>{t('arena.standing', { home: standing[0], away: standing[1] })}</span>
      </div>
    </>
  );
}
