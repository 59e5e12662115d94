import { useBrand, useFormat } from '@pavilion/app-kit';
import {
  type GatewayOffer,
  isMethod,
  isSavedMethod,
  methodName,
  type PaymentMethod,
} from '@pavilion/contract/cashier';
import { type Amount, amountToNumber } from '@pavilion/money';
import { useTranslation } from 'react-i18next';

interface MethodText {
  name(method: PaymentMethod): string;
  /** An amount in any currency: the wallet's as everywhere else, another with its code. */
  sum(value: number | Amount, currency: string): string;
  rate(offer: Pick<GatewayOffer, 'currency' | 'rate'>): string;
}

export function useMethodText(): MethodText {
  const { t } = useTranslation('wallet');
  const format = useFormat();
  const own = useBrand().currency;
  return {
    name(method) {
      if (isSavedMethod(method)) return t(`saved.${method}`);
      return isMethod(method) ? methodName(method) : method;
    },
    sum(value, currency) {
      if (currency === own) return format.money(value);
      const figure = typeof value === 'bigint' ? amountToNumber(value) : value;
      const digits = { minimumFractionDigits: Number.isInteger(figure) ? 0 : 2, useGrouping: true };
      return `${figure.toLocaleString(format.locale, digits)}\u00a0${currency}`;
    },
    rate: ({ currency, rate }) => `1\u00a0${currency} = ${format.number(rate, 8)}\u00a0${own}`,
  };
}
