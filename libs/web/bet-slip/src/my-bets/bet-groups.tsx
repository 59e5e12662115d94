import { useSlotViews } from '@pavilion/app-kit';
import { Skeleton } from '@pavilion/ui-kit';
import { type ReactNode, Suspense } from 'react';
import type { ListedItem } from './api';
import styles from './my-bets.module.css';

/** The props of a filler of the `betRows` slot. */
export interface BetGroupProps<Bet> {
  /** Bets that follow one another in the list and, outside the sportsbook, share a market. */
  bets: readonly [Bet, ...Bet[]];
  /** All that the list shows before them. */
  above: readonly ListedItem[];
  place: 'page' | 'match' | 'dock';
}

/** The props of a filler of the `betsActions` slot, which stands over a list of open bets. */
interface BetsActionsProps {
  gameId?: number;
}

interface Group {
  name: string;
  start: number;
  product: ListedItem['product'];
  bets: [unknown, ...unknown[]];
}

function groupsOf(items: readonly ListedItem[]): Group[] {
  const groups: Group[] = [];
  for (const [start, { product, bet }] of items.entries()) {
    const name = product === 'exchange' ? `market ${bet.marketId}` : `bet ${bet.id}`;
    const last = groups.at(-1);
    if (last?.name === name) last.bets.push(bet);
    else groups.push({ name, start, product, bets: [bet] });
  }
  return groups;
}

/** Bets in the order given, each drawn by its own product. */
export function BetGroups({
  items,
  place,
}: {
  items: readonly ListedItem[];
  place: BetGroupProps<unknown>['place'];
}): ReactNode {
  const views = useSlotViews<BetGroupProps<unknown>>('betRows');
  return groupsOf(items).map(({ name, start, product, bets }, at, groups) => {
    const Rows = views[product];
    // A market's newest group keeps its key when a hedge arrives, and with that its open cash out.
    const key = `${name} ${groups.slice(0, at).filter((each) => each.name === name).length}`;
    return (
      <div key={key} className={styles.group}>
        <Suspense fallback={<Skeleton height={120} />}>
          {Rows && <Rows bets={bets} above={items.slice(0, start)} place={place} />}
        </Suspense>
      </div>
    );
  });
}

export const BetsActions = (props: BetsActionsProps): ReactNode =>
  Object.entries(useSlotViews<BetsActionsProps>('betsActions')).map(
    ([id, View]) =>
      View && (
        <Suspense key={id}>
          <View {...props} />
        </Suspense>
      ),
  );
