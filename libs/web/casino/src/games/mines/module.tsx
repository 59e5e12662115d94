import { MINES_COUNT, MINES_TILES, minesHundredths, type MinesView } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../../fairness/fairness.module.css';
import { isSameResult } from '../../fairness/is-same-result';
import { Paragraphs, PayTable, useChoice, useMultiple } from '../../frame';
import { CountField } from '../../frame/parts';
import type { GameModule } from '../game-module';
import { Gem, Mine } from './art';
import texts from './locales/texts.json';
import { Mines } from './mines';

function Result({ result }: { result: number[] }): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <>
      <div className={styles.tiles} aria-hidden>
        {Array.from({ length: MINES_TILES }, (_, tile) => (
          <svg key={tile} viewBox="0 0 48 48">
            {result.includes(tile) ? (
              <Mine />
            ) : (
              <g opacity="0.4">
                <Gem />
              </g>
            )}
          </svg>
        ))}
      </div>
      {t('mines.at', { tiles: result.join(', ') })}
    </>
  );
}

export const game: GameModule<MinesView> = {
  texts,
  Game: Mines,
  Rules: () => <Paragraphs texts={['mines.rules', 'mines.keys']} />,
  Paytable: function Paytable() {
    const { t } = useTranslation('casino');
    const { times } = useMultiple();
    const choice = useChoice<number>(MINES_COUNT.initial);
    const count = choice.value;
    return (
      <>
        <CountField label={t('verifierOptions.mines')} range={MINES_COUNT} {...choice} />
        <PayTable
          caption={t('mines.paytable')}
          headers={[t('mines.gems'), t('bet.multiplier')]}
          rows={Array.from({ length: MINES_TILES - count }, (_, index) => [
            index + 1,
            times(minesHundredths(count, index + 1)),
          ])}
        />
      </>
    );
  },
  Summary: function Summary({ round: { view } }) {
    const { t } = useTranslation('casino');
    const gems = view.picks.filter((tile) => !view.mineTiles?.includes(tile)).length;
    return t('mines.summary', { gems, mines: view.mines });
  },
  Result,
  check: ({ view }) => ({
    options: { mines: view.mines },
    matches: (result) => isSameResult(result, view.mineTiles),
  }),
};
