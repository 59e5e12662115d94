import { type LogEntryOf, minuteText, SPORTS } from '@pavilion/contract/matches';
import { Card } from '@pavilion/ui-kit';
import { Crosshair, Flag, type LucideIcon, RectangleVertical, Target, Timer, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SportIcon } from '../art/sport-icon';
import { ChanceChart } from './chance-chart';
import { entriesOf, type LogProps } from './log-props';
import styles from './play.module.css';

type Entry = LogEntryOf<'soccer'>;

const ICONS: Partial<Record<Entry['event'], LucideIcon>> = {
  penalty: Target,
  penalty_missed: X,
  red_card: RectangleVertical,
  shot: Crosshair,
  corner: Flag,
};

const isGoal = ({ event }: Entry): boolean => event === 'goal' || event === 'penalty_goal';

/** Everything that has happened, newest first. */
export function SoccerTimeline({ log, sides }: LogProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const entries = [...entriesOf(log, 'soccer').entries()].filter(([, { event }]) => event !== 'clock');
  return (
    <Card flush aria-label={t('centre.tab.play.soccer')}>
      <ol className={styles.lines} reversed>
        {entries.reverse().map(([index, entry]) => {
          const { event, side, player, goals } = entry;
          const Icon = ICONS[event] ?? Timer;
          const isWhistle = side === undefined;
          return (
            <li key={index} data-event={isGoal(entry) ? 'goal' : isWhistle ? 'whistle' : event}>
              <span className={styles.number}>{minuteText(entry)}</span>
              {isGoal(entry) ? <SportIcon sportId={SPORTS.soccer.id} /> : <Icon aria-hidden />}
              <p>{t(`centre.soccer.${event}`, { team: isWhistle ? '' : sides[side], player })}</p>
              {(isWhistle || isGoal(entry)) && <b className={styles.total}>{goals.join('–')}</b>}
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

export function SoccerChart({ log, sides }: LogProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const entries = entriesOf(log, 'soccer');
  // The second half's clock starts again at 45, behind the first half's added time.
  const halfTime = entries.findIndex(({ event }) => event === 'half_time');
  const points = entries.flatMap((entry, index) => {
    const { minute, added, chances } = entry;
    const at = minute + added + (index > halfTime ? (entries[halfTime]?.added ?? 0) : 0);
    if (!chances) return [];
    return {
      at,
      label: minuteText(entry),
      chances: [chances[0], chances[2]] as [number, number],
      isMarked: isGoal(entry),
    };
  });
  return <ChanceChart points={points} sides={sides} mark={t('centre.chart.goals')} hasDraw />;
}
