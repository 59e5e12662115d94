import type { Card, Duel, DuelDeal } from '@pavilion/fairness';
import type { TFunction } from 'i18next';
import type { ComponentType } from 'react';

/** What sets one game of two hands apart. */
export interface DuelLook {
  duel: Duel;
  /** Its texts' key, under which are `side.SIDE` and `mark.SIDE`. */
  texts: string;
  /** Sets the sides' colours, `--first` and `--second`, and lays out and moves its cards. */
  className: string | undefined;
  /** The cards of a hand that lie face down until they are turned. With none, each comes from the shoe. */
  faceDown: number;
  /** Stands behind a hand. */
  Emblem: ComponentType<{ side: 0 | 1 }>;
  /** What the cards turned so far are worth, if that can be said. */
  worthOf(t: TFunction, hand: readonly Card[]): string | undefined;
}

/** A spot's place at the table, which gives it its colour. */
export const placeOf = ({ sides }: Duel, spot: string): 'first' | 'second' | 'tie' =>
  spot === sides[0] ? 'first' : spot === sides[1] ? 'second' : 'tie';

export function dealName(
  t: TFunction,
  { duel, texts, worthOf }: DuelLook,
  { hands, winner }: DuelDeal,
): string {
  const [first, second] = hands.map((hand) => worthOf(t, hand));
  const place = placeOf(duel, winner);
  if (place === 'tie') return t('tables.duel.tied', { worth: first });
  const [worth, beaten] = place === 'first' ? [first, second] : [second, first];
  return t(worth === beaten ? 'tables.duel.winsHigher' : 'tables.duel.wins', {
    side: t(`${texts}.side.${winner}`),
    worth,
    beaten,
  });
}
