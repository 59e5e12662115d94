import { useFormat, useHasRoute, useOddsText } from '@pavilion/app-kit';
import { useStatusText } from '@pavilion/bet-slip';
import { resultPath } from '@pavilion/contract/matches';
import { matchIdsIn, selectionKeyOf, type SportsbookLeg } from '@pavilion/contract/sportsbook';
import { CircleCheck, CircleDashed, CircleMinus, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { marketName, selectionName } from '../names';
import styles from './bets.module.css';

const MARKS = { open: CircleDashed, won: CircleCheck, lost: CircleX, void: CircleMinus };

/** When a simulated event was played, how an event ended, and where to see a match's result. */
function Outcome({ leg: { marketKey, event, result, startsAt, final } }: { leg: SportsbookLeg }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const format = useFormat();
  const { gameId, marketId } = matchIdsIn(marketKey);
  const hasLink = useHasRoute('/results/:gameId') && gameId !== undefined && result !== null;
  const ending =
    final &&
    ('score' in final
      ? t('bet.finalScore', { score: final.score.join('–') })
      : t('bet.podium', { names: final.podium.join(', ') }));
  const facts = [startsAt && format.dateTime(startsAt), ending].filter(Boolean).join(' · ');
  if (!facts && !hasLink) return null;
  return (
    <small>
      {facts}
      {facts && hasLink && ' · '}
      {hasLink && (
        <Link
          className={styles.result}
          to={resultPath(gameId, marketId)}
          aria-label={`${t('bet.seeResult')}: ${event}`}
        >
          {t('bet.seeResult')}
        </Link>
      )}
    </small>
  );
}

export function Leg({ leg }: { leg: SportsbookLeg }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const oddsText = useOddsText();
  const statusText = useStatusText();
  const status = leg.result ?? 'open';
  const Mark = MARKS[status];
  return (
    <li className={styles.leg} data-status={status}>
      <Mark size={18} role="img" aria-label={statusText(status)} />
      <div>
        {leg.parts?.map((part) => (
          <span key={selectionKeyOf(part)}>
            <strong>{selectionName(t, part.selection, part.market)}</strong>{' '}
            <small>{marketName(t, part.market)}</small>
          </span>
        )) ?? <strong>{selectionName(t, leg.selection, leg.market)}</strong>}
        <small>{`${marketName(t, leg.market)} · ${leg.event}`}</small>
        {leg.winners > 1 && <small>{t('bet.deadHeat', { winners: leg.winners })}</small>}
        {status === 'void' && <small>{t('bet.voidLeg')}</small>}
        <Outcome leg={leg} />
      </div>
      <span>{oddsText(leg.odds)}</span>
    </li>
  );
}
