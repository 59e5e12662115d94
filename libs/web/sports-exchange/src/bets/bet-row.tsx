import { useFormat, useOddsText } from '@pavilion/app-kit';
import type { BetStatus } from '@pavilion/contract/betting';
import { Badge, type BadgeTone } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isOpenBet, isResting, type ListedBet } from '../api/bets';
import { rangeText } from '../fancy/range-text';
import { Signed } from '../match/runner-profit';
import { FANCY_SIDES } from '../prices/fancy-cells';
import { runnerName } from '../prices/runner-name';
import { betFigures } from './bet-figures';
import { lapseText, quoteText, statusText } from './bet-text';
import styles from './bets.module.css';
import { RestingPart } from './resting-part';

const TONES: Partial<Record<BetStatus, BadgeTone>> = {
  pending: 'info',
  unmatched: 'warning',
  partially_matched: 'warning',
  matched: 'positive',
  won: 'positive',
  lost: 'negative',
};

export function BetRow({ bet }: { bet: ListedBet }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const oddsText = useOddsText();
  const figures = betFigures(bet);
  const { type, status, settlement, rate, line } = bet;
  const reference = t('bets.reference', { id: bet.betId });
  const notes = [bet.isCashOut && t('cashOut.title'), settlement?.resettled && t('bets.resettled')];
  const [stance, name] =
    line && type
      ? [
          t(`runner.${FANCY_SIDES[type]}`),
          rangeText(t, type === 'back' ? { from: line, to: null } : { from: 0, to: line - 1 }),
        ]
      : [
          type && t(`side.${type}`),
          runnerName(
            t,
            { name: bet.selectionName ?? reference, role: bet.selectionRole },
            { params: bet.marketParams },
          ),
        ];

  return (
    <li className={styles.bet} data-side={type}>
      <div className={styles.pick}>
        {stance && <span>{stance}</span>} <b>{name}</b>
        {bet.placedAt && (
          <small>{[format.dateTime(bet.placedAt), ...notes, reference].filter(Boolean).join(' · ')}</small>
        )}
      </div>
      <div className={styles.status}>
        <Badge tone={TONES[status]}>
          {settlement?.deadHeat ? t('market.deadHeat') : statusText(t, status, bet.kind)}
        </Badge>
      </div>
      {figures && (
        <dl className={styles.figures}>
          <div>
            <dt>{line ? t('figure.lineAndRate') : rate ? t('figure.rate') : t('figure.odds')}</dt>
            <dd>{rate ? quoteText(t, format, { rate, line }) : oddsText(figures.odds)}</dd>
          </div>
          <div>
            <dt>{t('figure.stake')}</dt>
            <dd>{format.money(figures.stake)}</dd>
          </div>
          {isOpenBet(bet) ? (
            <div>
              <dt>{type === 'lay' ? t('figure.liability') : t('figure.profit')}</dt>
              <dd>{format.money(figures.winnings)}</dd>
            </div>
          ) : (
            <div>
              <dt>{t('figure.result')}</dt>
              <dd>{settlement ? <Signed value={settlement.profit} /> : '–'}</dd>
            </div>
          )}
        </dl>
      )}
      {isResting(bet) && <RestingPart bet={bet} />}
      {status === 'lapsed' && bet.lapseReason && <p className={styles.lapse}>{lapseText(t, bet)}</p>}
    </li>
  );
}
