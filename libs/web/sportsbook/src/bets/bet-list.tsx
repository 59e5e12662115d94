import { useFormat, useOddsText } from '@pavilion/app-kit';
import type { SportsbookBet, SportsbookBetStatus, SportsbookLeg } from '@pavilion/contract/sportsbook';
import { Badge, type BadgeTone } from '@pavilion/ui-kit';
import { CircleCheck, CircleDashed, CircleMinus, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marketName, selectionName } from '../names';
import styles from './bets.module.css';

const TONES: Record<SportsbookBetStatus, BadgeTone> = {
  pending: 'warning',
  open: 'info',
  lapsed: 'warning',
  won: 'positive',
  lost: 'negative',
  void: 'neutral',
};
const MARKS = { open: CircleDashed, won: CircleCheck, lost: CircleX, void: CircleMinus };

function Leg({ leg }: { leg: SportsbookLeg }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const oddsText = useOddsText();
  const status = leg.result ?? 'open';
  const Mark = MARKS[status];
  return (
    <li className={styles.leg} data-status={status}>
      <Mark size={18} role="img" aria-label={t(`status.${status}`)} />
      <div>
        <strong>{selectionName(t, leg.selection, leg.market)}</strong>
        <small>{`${marketName(t, leg.market)} · ${leg.event}`}</small>
        {leg.winners > 1 && <small>{t('bet.deadHeat', { winners: leg.winners })}</small>}
        {status === 'void' && <small>{t('bet.voidLeg')}</small>}
      </div>
      <span>{oddsText(leg.odds)}</span>
    </li>
  );
}

function Bet({
  bet: { status, lapseReason, legs, stake, odds, returns, placedAt, settledAt },
}: {
  bet: SportsbookBet;
}): ReactNode {
  const { t } = useTranslation('sportsbook');
  const format = useFormat();
  const oddsText = useOddsText();
  return (
    <li className={styles.bet}>
      <div className={styles.head}>
        <strong>{legs.length > 1 ? t('bet.accumulator', { legs: legs.length }) : t('bet.single')}</strong>
        <time dateTime={placedAt}>{format.dateTime(placedAt)}</time>
        <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
      </div>
      <ul className={styles.legs}>
        {legs.map((leg) => (
          <Leg key={leg.marketKey} leg={leg} />
        ))}
      </ul>
      {lapseReason ? (
        <p className={styles.lapse}>{t(`lapse.${lapseReason}`)}</p>
      ) : (
        <dl className={styles.figures}>
          <div>
            <dt>{t('slip.stake')}</dt>
            <dd>{format.money(stake)}</dd>
          </div>
          {legs.length > 1 && odds > 1 && (
            <div>
              <dt>{t('bet.odds')}</dt>
              <dd>{oddsText(odds)}</dd>
            </div>
          )}
          <div data-gain={Boolean(settledAt) && returns > stake}>
            <dt>{t(settledAt ? 'bet.returned' : 'bet.toReturn')}</dt>
            <dd>{format.money(returns)}</dd>
          </div>
        </dl>
      )}
    </li>
  );
}

export function BetList({ bets }: { bets: readonly SportsbookBet[] }): ReactNode {
  return (
    <ul className={styles.bets}>
      {bets.map((bet) => (
        <Bet key={bet.id} bet={bet} />
      ))}
    </ul>
  );
}
