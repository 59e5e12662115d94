import { baccarat, baccaratTotal } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { duelModule } from '../../tables/duel/duel-module';
import styles from './baccarat.module.css';
import texts from './locales/texts.json';

/** A stack of chips for the player, and a bank's portico. */
const EMBLEMS = [
  'M22 34a28 10 0 1 0 56 0 28 10 0 1 0-56 0v34a28 10 0 0 0 56 0V34M22 45a28 10 0 0 0 56 0M22 56a28 10 0 0 0 56 0',
  'M14 40 50 18 86 40ZM24 47V73M41 47V73M59 47V73M76 47V73M14 80H86',
];

const Emblem = ({ side }: { side: 0 | 1 }): ReactElement => (
  <path d={EMBLEMS[side]} className={styles.line} />
);

export const game = {
  texts,
  ...duelModule(
    {
      duel: baccarat,
      texts: 'baccarat',
      className: styles.table,
      faceDown: 0,
      Emblem,
      worthOf: (_, hand) => String(baccaratTotal(hand)),
    },
    ['aim', 'player', 'banker', 'tie'],
  ),
};
