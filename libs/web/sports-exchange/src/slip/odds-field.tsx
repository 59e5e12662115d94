import { useFormat } from '@pavilion/app-kit';
import { MAX_TYPED_LENGTH } from '@pavilion/bet-slip';
import { MIN_PRICE, priceToOdds, stepPrice } from '@pavilion/odds';
import { AmountField, type AmountFieldProps } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parseTypedOdds, type TypedOdds } from './typed-odds';

/** One tick along the ladder. From between two prices, the first step lands on the nearest. */
function steppedOdds(odds: TypedOdds, direction: number): number {
  if (odds.ok) return priceToOdds(stepPrice(odds.price, direction));
  return priceToOdds(odds.reason === 'off_ladder' ? odds.nearest : MIN_PRICE);
}

export function OddsField(props: Omit<AmountFieldProps, 'label' | 'stepper'>): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  return (
    <AmountField
      name="odds"
      label={t('figure.odds')}
      maxLength={MAX_TYPED_LENGTH}
      stepper={{
        onStep: (direction) =>
          props.onValueChange(format.odds(steppedOdds(parseTypedOdds(props.value), direction))),
        decreaseLabel: t('slip.lowerOdds'),
        increaseLabel: t('slip.raiseOdds'),
      }}
      {...props}
    />
  );
}
