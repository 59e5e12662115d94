import { useFormat } from '@pavilion/app-kit';
import { type DuelDeal, duelReturn, type TableView } from '@pavilion/fairness';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { isSameResult } from '../../fairness/is-same-result';
import { PayTable } from '../../frame';
import type { GameModule } from '../../games/game-module';
import { CardList } from '../cards/card-list';
import { usePercent } from '../felt/use-percent';
import live from '../live/live.module.css';
import { ChainRules } from '../shared/round-proof';
import { SharedGate, type SharedProps } from '../shared/shared-gate';
import { dealName, type DuelLook, placeOf } from './duel-look';
import { DuelTable } from './duel-table';
import styles from './duel.module.css';

/** All of a game of two hands but its texts. `rules` are keys under its texts' `rules`. */
export function duelModule(
  look: DuelLook,
  rules: readonly string[],
): Omit<GameModule<TableView<DuelDeal>>, 'texts'> {
  const { duel, texts } = look;
  const paragraphs = [
    'tables.shared.rules.timed',
    ...rules.map((rule) => `${texts}.rules.${rule}`),
    'tables.duel.rules.roads',
    'tables.shared.rules.bothSides',
  ];

  function Mark({ result: { winner } }: { result: DuelDeal }): ReactElement {
    const { t } = useTranslation('casino');
    return (
      <span className={`${styles.side} ${live.mark}`} data-place={placeOf(duel, winner)} aria-hidden>
        {t(`${texts}.mark.${winner}`)}
      </span>
    );
  }

  const Table = (props: SharedProps<DuelDeal>): ReactElement => (
    <DuelTable {...props} look={look} Mark={Mark} />
  );

  function Paytable(): ReactElement {
    const { t } = useTranslation('casino');
    const [format, percent] = [useFormat(), usePercent()];
    const chances = useMemo(() => duel.chances(), []);
    return (
      <PayTable
        caption={t('tables.duel.paytable')}
        headers={[t('tables.pay.bet'), t('tables.pay.pays'), t('tables.pay.chance'), t('tables.pay.return')]}
        rows={Object.entries(duel.pays).map(([spot, pays]) => [
          t(`${texts}.side.${spot}`),
          t('tables.toOne', { odds: format.number(((pays[spot] ?? 0) - 100) / 100) }),
          percent(chances[spot] ?? 0),
          t('game.percent', { percent: Math.round(10_000 * duelReturn(duel, chances, spot)) / 100 }),
        ])}
      />
    );
  }

  function Summary({ round: { view } }: { round: { view: TableView<DuelDeal> } }): ReactNode {
    const { t } = useTranslation('casino');
    return view.result && dealName(t, look, view.result);
  }

  function Result({ result }: { result: DuelDeal }): ReactElement {
    const { t } = useTranslation('casino');
    return (
      <div>
        <p>{dealName(t, look, result)}</p>
        {result.hands.map((hand, side) => (
          <CardList key={side} cards={hand} />
        ))}
      </div>
    );
  }

  return {
    Game: () => <SharedGate Table={Table} />,
    Rules: () => <ChainRules texts={paragraphs} />,
    Paytable,
    Summary,
    Result,
    check: ({ view }) => ({ matches: (result) => isSameResult(result, view.result) }),
  };
}
