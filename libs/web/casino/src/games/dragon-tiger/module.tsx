import { type Card, dragonTiger, rankOf } from '@pavilion/fairness';
import type { TFunction } from 'i18next';
import { duelModule } from '../../tables/duel/duel-module';
import { Beast } from './art';
import styles from './dragon-tiger.module.css';
import texts from './locales/texts.json';

function worthOf(t: TFunction, [card]: readonly Card[]): string | undefined {
  const rank = card && rankOf(card);
  return !rank || Number(rank) ? rank : t(`tables.card.rank.${rank}`);
}

export const game = {
  texts,
  ...duelModule(
    { duel: dragonTiger, texts: 'dragonTiger', className: styles.table, faceDown: 1, Emblem: Beast, worthOf },
    ['aim', 'tie'],
  ),
};
