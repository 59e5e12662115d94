import type { RouletteView } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { Paragraphs } from '../../frame';
import styles from '../../tables/verified.module.css';
import type { GameModule } from '../game-module';
import texts from './locales/texts.json';
import { Pocket } from './pocket';
import { RouletteGame } from './roulette-game';
import { ROULETTE_RULES, RoulettePaytable } from './roulette-rules';
import { usePocketName } from './use-spot-name';

function Result({ result }: { result: number }): ReactElement {
  return (
    <p className={styles.figure}>
      <span aria-hidden>
        <Pocket result={result} />
      </span>
      {usePocketName()(result)}
    </p>
  );
}

export const game: GameModule<RouletteView> = {
  texts,
  Game: RouletteGame,
  Rules: () => <Paragraphs texts={ROULETTE_RULES} />,
  Paytable: RoulettePaytable,
  Summary: ({ round }) => <Pocket result={round.view.result} />,
  Result,
  check: ({ view }) => ({ matches: (result) => result === view.result }),
};
