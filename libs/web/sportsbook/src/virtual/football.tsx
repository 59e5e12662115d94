import type { FootballFrame } from '@pavilion/contract/sportsbook';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { placedAt, type Point, tallyOf, teamColour } from './art';
import styles from './football.module.css';
import { ScoreBar } from './score-bar';
import stage from './stage.module.css';

const LENGTH = 105;
const MIDDLE = 34;

/** Four, four, two, for a side that plays to the right. */
const OUTFIELD = [
  [20, 11],
  [17, 26],
  [17, 42],
  [20, 57],
  [36, 10],
  [33, 27],
  [33, 41],
  [36, 58],
  [47, 26],
  [47, 42],
] as const;
const END = 'M0 13.8h16.5v40.4H0M0 24.8h5.5v18.4H0M16.5 26.7a9.15 9.15 0 0 1 0 14.6';

const PITCH = (
  <>
    <rect className={styles.grass} x={-14} y={-3} width={133} height={74} />
    {[0, 2, 4, 6, 8].map((stripe) => (
      <rect key={stripe} className={styles.stripe} x={stripe * 10.5} width={10.5} height={68} />
    ))}
    <g className={styles.lines}>
      <path d="M0 0h105v68H0zM52.5 0v68" />
      <circle cx={52.5} cy={MIDDLE} r={9.15} />
      {[undefined, 'matrix(-1 0 0 1 105 0)'].map((transform, side) => (
        <g key={side} transform={transform}>
          <path d={END} />
          <path className={styles.net} d="M0 29.5h-3.5v9H0" />
        </g>
      ))}
    </g>
  </>
);

const within = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** A frame has only the ball. The sides shift with it, and the nearest player of each goes to it. */
function lineUp({ ball, side: attacker, call, minute }: FootballFrame, side: number): Point[] {
  const mirrored = ({ x, y }: Point): Point => ({ x: side === 0 ? x : LENGTH - x, y });
  const target = mirrored(ball);
  const isLinedUp = call === 'kick_off' || call === 'full_time';
  const isInPossession = (side === attacker) !== (call === 'tackled');
  const spots = OUTFIELD.map(([x, y], player) => {
    if (isLinedUp) return { x, y };
    const run = 2.5 * Math.sin(minute * 1.7 + player * 2.1 + side);
    const pushed = x * (side === attacker ? 1.25 : 0.95) + (target.x - 38) * 0.5 + run;
    return { x: within(pushed, 5 + x / 5, 96), y: y + (target.y - y) * 0.22 - run };
  });
  const away = ({ x, y }: Point): number => Math.hypot(x - target.x, y - target.y);
  const [nearest] = [...spots].sort((a, b) => away(a) - away(b));
  const isChased = call === 'kick_off' ? isInPossession : ['possession', 'attack', 'tackled'].includes(call);
  const chasing = { x: target.x - (isInPossession ? 2 : 4), y: target.y + (isInPossession ? 0 : 2.5) };
  const keeper = {
    x: 1.5,
    y: call === 'goal' ? 2 * MIDDLE - within(target.y, 30, 38) : within(target.y, 30.5, 37.5),
  };
  return [keeper, ...spots.map((spot) => (isChased && spot === nearest ? chasing : spot))].map(mirrored);
}

export function Football({ frame, teams }: { frame: FootballFrame; teams: readonly string[] }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const { minute, ball, side, call, goals } = frame;
  return (
    <>
      <ScoreBar teams={teams} score={tallyOf(goals.map((goal) => goal.side))} clock={`${minute}′`} />
      <div className={stage.scene}>
        <svg viewBox="-13.3 -3 131.6 74" role="img" aria-label={t('football.picture')}>
          {PITCH}
          {[0, 1].map((team) => (
            <g key={team} style={teamColour(team)}>
              {lineUp(frame, team).map((spot, player) => (
                <g key={player} className={styles.player} style={placedAt(spot)}>
                  {team === 0 ? (
                    <circle r={1.6} />
                  ) : (
                    <rect x={-1.45} y={-1.45} width={2.9} height={2.9} rx={0.6} />
                  )}
                </g>
              ))}
            </g>
          ))}
          <circle className={styles.ball} data-call={call} r={1} style={placedAt(ball)} />
        </svg>
        {call === 'goal' && (
          <p className={stage.call} data-loud style={teamColour(side)}>
            {t('call.goal', { team: teams[side] })}
          </p>
        )}
      </div>
      <div className={stage.ticker}>
        <ol className={styles.goals} aria-label={t('football.goals')}>
          {goals.map((goal) => (
            <li key={goal.minute} style={teamColour(goal.side)}>
              <span className="visually-hidden">{teams[goal.side]} </span>
              {goal.minute}′
            </li>
          ))}
        </ol>
        <span>{t(`call.${call}`, { team: teams[side] })}</span>
      </div>
    </>
  );
}
