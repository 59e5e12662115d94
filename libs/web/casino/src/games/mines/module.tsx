import { MINES_COUNT, MINES_TILES, minesHundredths, type MinesView } from '@pavilion/fairness';
import { SelectField } from '@pavilion/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PayTable } from '../../frame';
import { useMultiple } from '../../frame/multiple';
import type { GameModule } from '../../game-entry';
import { sameJson } from '../parts';
import { MINE_OPTIONS, Mines } from './mines';

export const mines: GameModule<MinesView> = {
  Game: Mines,
  Rules: function Rules() {
    const { t } = useTranslation('casino');
    return (
      <>
        <p>{t('mines.rules')}</p>
        <p>{t('mines.keys')}</p>
      </>
    );
  },
  Paytable: function Paytable() {
    const { t } = useTranslation('casino');
    const { times } = useMultiple();
    const [count, setCount] = useState<number>(MINES_COUNT.initial);
    return (
      <>
        <SelectField
          label={t('verifierOptions.mines')}
          options={MINE_OPTIONS}
          value={String(count)}
          onChange={(event) => setCount(Number(event.target.value))}
        />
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
  check: ({ view }) => ({
    verifier: 'mines',
    options: { mines: view.mines },
    matches: (result) => sameJson(result, view.mineTiles),
  }),
};
