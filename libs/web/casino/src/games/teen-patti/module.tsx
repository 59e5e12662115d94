import { rateTeenPatti, teenPatti } from '@pavilion/fairness';
import { duelModule } from '../../tables/duel/duel-module';
import { Rangoli } from './art';
import texts from './locales/texts.json';
import styles from './teen-patti.module.css';

const HAND = 3;

export const game = {
  texts,
  ...duelModule(
    {
      duel: teenPatti,
      texts: 'teenPatti',
      className: styles.table,
      faceDown: HAND,
      Emblem: Rangoli,
      worthOf: (t, hand) =>
        hand.length === HAND ? t(`teenPatti.hand.${rateTeenPatti(hand).kind}`) : undefined,
    },
    ['aim', 'ranking', 'level'],
  ),
};
