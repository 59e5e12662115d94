import { type Format, useFormat, useMediaQuery, useOddsText } from '@pavilion/app-kit';
import type { Runner } from '@pavilion/contract/matches';
import { useRunnerPrices } from '@pavilion/realtime';
import { PriceCell } from '@pavilion/ui-kit';
import type { TFunction } from 'i18next';
import { memo, type ReactNode, use, useMemo } from 'react';
import { useLightTexts } from '../light/use-light-texts';
import { OwnPricesContext } from './own-prices';
import styles from './prices.module.css';
import { runnerName } from './runner-name';
import { type OnPick, type Selection, selectionKey } from './selection';

export interface RunnerCellsProps extends Omit<Selection, 'side'> {
  runner: Runner;
  onPick: OnPick;
  /** The keys of the selections that are on the slip. */
  picked?: readonly string[];
  disabled?: boolean;
}

interface Wording {
  t: TFunction;
  format: Format;
  oddsText(odds: number): string;
}

interface LevelProps extends Omit<RunnerCellsProps, 'picked'>, Pick<Selection, 'side'>, Wording {
  depth: number;
  price?: number;
  size?: number;
  selected?: boolean;
  isOwn?: boolean;
}

/** Stand in a label for the figures that each tick changes. No name can hold them. */
const [ODDS, SIZE] = ['\u0001', '\u0002'];

// A tick seldom changes all six cells, and translating a label costs more than all the rest of one.
const Level = memo(function Level(props: LevelProps): ReactNode {
  const { depth, price, size, selected, isOwn, disabled, onPick, t, format, oddsText, ...selection } = props;
  const { market, runner, side } = selection;
  const isHouse = market.kind === 'bookmaker';
  const wording = price ? (isOwn ? 'own' : 'offered') : isHouse ? 'none' : 'empty';
  const label = useMemo(
    () =>
      t(`price.${wording}`, {
        side: t(`side.${side}`),
        runner: runnerName(t, runner, market),
        odds: ODDS,
        size: SIZE,
      }),
    [t, wording, side, runner, market],
  );
  const odds = price ? (isHouse ? format.number(price) : oddsText(price)) : '';
  const amount = price ? format.compact(size ?? 0) : '';
  return (
    <PriceCell
      className={depth > 0 ? styles.deep : undefined}
      side={side}
      depth={depth}
      value={price}
      odds={odds}
      size={amount}
      label={label.replace(ODDS, odds).replace(SIZE, amount)}
      selected={selected}
      isOwn={isOwn}
      disabled={disabled || (isHouse && !price)}
      // The slip's arrow keys reach the deeper prices, which keeps a market to two stops a runner.
      tabIndex={depth > 0 ? -1 : undefined}
      onClick={() =>
        onPick({ ...selection, ...(isHouse && price ? { quote: { rate: price } } : { odds: price }) })
      }
    />
  );
});

/** All that a tick renders, so it has no hooks but those for prices. */
function Levels(props: RunnerCellsProps & Wording & { depths: number[] }): ReactNode {
  const { picked, disabled, depths, ...shared } = props;
  const prices = useRunnerPrices(shared.market.marketId, shared.runner);
  const own = use(OwnPricesContext);

  const cell = (side: Selection['side'], depth: number): ReactNode => (
    <Level
      key={depth}
      {...shared}
      {...prices[side][depth]}
      side={side}
      depth={depth}
      selected={(depth === 0 && picked?.includes(selectionKey({ ...shared, side }))) || undefined}
      isOwn={
        own.get(selectionKey({ ...shared, side }))?.includes(prices[side][depth]?.price ?? 0) || undefined
      }
      disabled={disabled || prices.removed}
    />
  );

  return (
    <div className={styles.cells}>
      {depths.map((depth) => cell('back', depth)).reverse()}
      {depths.map((depth) => cell('lay', depth))}
    </div>
  );
}

/** One runner's prices, which it follows by itself. A parent of 580 px or more may set `--deep: grid` to show all three. */
export function RunnerCells(props: RunnerCellsProps): ReactNode {
  const wording = { t: useLightTexts(), format: useFormat(), oddsText: useOddsText() };
  const isDeep = useMediaQuery('(min-width: 580px)') && props.market.kind !== 'bookmaker';
  return <Levels {...props} {...wording} depths={isDeep ? [0, 1, 2] : [0]} />;
}
