import { useFormat } from '@pavilion/app-kit';
import type { FancyQuote } from '@pavilion/contract/matches';
import type { Side } from '@pavilion/odds';
import { PriceCell } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marketName } from './market-name';
import styles from './prices.module.css';
import type { RunnerCellsProps } from './runner-cells';
import { selectionKey } from './selection';

export const FANCY_SIDES = { lay: 'no', back: 'yes' } as const;

interface FancyCellsProps extends Omit<RunnerCellsProps, 'runner'> {
  quote: FancyQuote | undefined;
}

/** No and then Yes, as session bettors know them: the line of runs, with its rate beneath. */
export function FancyCells({ match, market, quote, picked, disabled, onPick }: FancyCellsProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();

  function cell(side: Side): ReactNode {
    const offer = quote?.[FANCY_SIDES[side]];
    const words = {
      side: t(`runner.${FANCY_SIDES[side]}`),
      runner: marketName(t, market),
      line: offer && String(offer.line),
      rate: offer && format.number(offer.rate),
    };
    return (
      <PriceCell
        side={side}
        value={offer?.line}
        odds={words.line}
        size={words.rate}
        label={offer ? t('fancy.offered', words) : t('price.none', words)}
        selected={picked?.includes(selectionKey({ market, side })) || undefined}
        disabled={disabled || !offer}
        onClick={() => onPick({ match, market, side, quote: offer })}
      />
    );
  }

  return (
    <div className={styles.cells}>
      {cell('lay')}
      {cell('back')}
    </div>
  );
}
