import type { BlackjackHand, BlackjackTable, Card } from '@pavilion/fairness';

/** The table as it is drawn. A null card lies face down. */
export interface ShownTable {
  hands: BlackjackHand[];
  dealer: (Card | null)[];
  active: number | null;
}

export const EMPTY_TABLE: ShownTable = { hands: [], dealer: [], active: null };

export const shownOf = ({ hands, dealer, active }: BlackjackTable): ShownTable => ({
  hands,
  dealer: active === null ? dealer : [...dealer, null],
  active,
});

/** The table after each card that leads from one state to the next. No outcome shows before the last card does. */
export function dealSteps(before: BlackjackTable | null, after: BlackjackTable): ShownTable[] {
  const steps: ShownTable[] = [];
  const isSplitNow = before !== null && before.hands.length < after.hands.length;
  const counts = after.hands.map((_, index) => (isSplitNow ? 1 : (before?.hands[index]?.cards.length ?? 0)));

  function show(dealer: ShownTable['dealer'], active: number | null): void {
    const hands = after.hands.map((hand, index) => ({
      ...hand,
      cards: hand.cards.slice(0, counts[index]),
      outcome: null,
    }));
    steps.push({ hands, dealer, active });
  }

  const upCard = after.dealer.slice(0, 1);
  const withHole = [...upCard, null];
  if (!before) {
    counts[0] = 1;
    show([], null);
    show(upCard, null);
    counts[0] = 2;
    show(upCard, null);
    show(withHole, null);
  }
  if (isSplitNow) show(withHole, 0);
  after.hands.forEach(({ cards }, index) => {
    for (let count = (counts[index] ?? 0) + 1; count <= cards.length; count++) {
      counts[index] = count;
      show(withHole, index);
    }
  });
  for (let count = 2; count <= after.dealer.length; count++) show(after.dealer.slice(0, count), null);
  return steps;
}
