import { useFormat, useOddsText } from '@pavilion/app-kit';
import { isOpenBet, type ListedBet, BetRow, type Figure } from '@pavilion/bet-slip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isResting } from '../api/bets';
import { rangeText } from '../fancy/range-text';
import { Signed } from '../match/runner-profit';
import { FANCY_SIDES } from '../prices/fancy-cells';
import { runnerName } from '../prices/runner-name';
import { type BetFigures, betFigures } from './bet-figures';
import { endingText, quoteText, shownStatus } from './bet-text';
import { RestingPart } from './resting-part';

/** `place` changes when the row moves in its list. */
export function ExchangeBet({ bet, place }: { bet: ListedBet; place: string }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const oddsText = useOddsText();
  const figures = betFigures(bet);
  const { type, settlement, rate, line } = bet;
  const reference = t('bets.reference', { id: bet.betId });
  const notes = [bet.isCashOut && t('cashOut.title'), settlement?.resettled && t('bets.resettled')];
  const runner = { name: bet.selectionName ?? reference, role: bet.selectionRole };
  const [stance, name] =
    line && type
      ? [
          t(`runner.${FANCY_SIDES[type]}`),
          rangeText(t, type === 'back' ? { from: line, to: null } : { from: 0, to: line - 1 }),
        ]
      : [type && t(`side.${type}`), runnerName(t, runner, { params: bet.marketParams })];

  const figuresOf = ({ odds, stake, winnings }: BetFigures): Figure[] => [
    rate
      ? { label: t(line ? 'figure.lineAndRate' : 'figure.rate'), value: quoteText(t, format, { rate, line }) }
      : { label: t('figure.odds'), value: oddsText(odds) },
    { label: t('figure.stake'), value: format.money(stake) },
    isOpenBet(bet)
      ? { label: t(type === 'lay' ? 'figure.liability' : 'figure.profit'), value: format.money(winnings) }
      : { label: t('figure.result'), value: settlement ? <Signed value={settlement.profit} /> : '–' },
  ];

  return (
    <BetRow
      name={name}
      side={type}
      stance={stance}
      note={bet.placedAt && [format.dateTime(bet.placedAt), ...notes, reference].filter(Boolean).join(' · ')}
      about={{ kind: 'exchange_bet', id: bet.betId }}
      status={shownStatus(bet, bet.kind)}
      statusText={settlement?.deadHeat ? t('market.deadHeat') : undefined}
      figures={figures ? figuresOf(figures) : undefined}
      lapse={(bet.lapseReason ?? bet.cancelReason) && endingText(t, bet)}
    >
      {isResting(bet) && <RestingPart bet={bet} place={place} />}
    </BetRow>
  );
}
