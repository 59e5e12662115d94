import { useFormat, useOddsText } from '@pavilion/app-kit';
import { BetRow, BetRows, useStatusText } from '@pavilion/bet-slip';
import type { SportsbookBet, SportsbookLeg } from '@pavilion/contract/sportsbook';
import { CircleCheck, CircleDashed, CircleMinus, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marketName, selectionName } from '../names';
import styles from './bets.module.css';

const MARKS = { open: CircleDashed, won: CircleCheck, lost: CircleX, void: CircleMinus };

function Leg({ leg }: { leg: SportsbookLeg }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const oddsText = useOddsText();
  const statusText = useStatusText();
  const status = leg.result ?? 'open';
  const Mark = MARKS[status];
  return (
    <li className={styles.leg} data-status={status}>
      <Mark size={18} role="img" aria-label={statusText(status)} />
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

function BookBet({ bet }: { bet: SportsbookBet }): ReactNode {
  const { status, lapseReason, legs, stake, odds, returns, placedAt, settledAt } = bet;
  const { t } = useTranslation('sportsbook');
  const format = useFormat();
  const oddsText = useOddsText();
  const figures = [
    legs.length > 1 && odds > 1 && { label: t('bet.odds'), value: oddsText(odds) },
    { label: t('slip.stake'), value: format.money(stake) },
    {
      label: t(settledAt ? 'bet.returned' : 'bet.toReturn'),
      value: format.money(returns),
      isGain: Boolean(settledAt) && returns > stake,
    },
  ];
  return (
    <BetRow
      name={legs.length > 1 ? t('bet.accumulator', { legs: legs.length }) : t('bet.single')}
      note={format.dateTime(placedAt)}
      about={{ kind: 'sportsbook_bet', id: bet.id }}
      status={status}
      legs={
        <ul className={styles.legs}>
          {legs.map((leg) => (
            <Leg key={leg.marketKey} leg={leg} />
          ))}
        </ul>
      }
      {...(lapseReason ? { lapse: t(`lapse.${lapseReason}`) } : { figures })}
    />
  );
}

export function BookBets({ bets }: { bets: readonly SportsbookBet[] }): ReactNode {
  return (
    <BetRows>
      {bets.map((bet) => (
        <BookBet key={bet.id} bet={bet} />
      ))}
    </BetRows>
  );
}
