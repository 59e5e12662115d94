import { useBrand, useFormat } from '@pavilion/app-kit';
import { type Wording, wordingIn } from '@pavilion/contract';
import {
  type GatewayOffer,
  isMethod,
  isSavedMethod,
  type MethodCode,
  methodName,
  type ShownOwnMethod,
} from '@pavilion/contract/cashier';
import { type Amount, amountToNumber } from '@pavilion/money';
import { useTranslation } from 'react-i18next';

interface MethodText {
  name(method: MethodCode, ownMethod?: ShownOwnMethod): string;
  /** What staff wrote, in the player's language if they can have it. */
  worded(wording: Wording): string;
  /** The words for adding an account to withdraw to. */
  adding(offer: GatewayOffer): string;
  /** An amount in any currency: the wallet's as everywhere else, another with its code. */
  sum(value: number | Amount, currency: string): string;
  /** Empty where nothing is converted. */
  rate(offer: Pick<GatewayOffer, 'currency' | 'rate'>): string;
}

export function useMethodText(): MethodText {
  const { t, i18n } = useTranslation('wallet');
  const format = useFormat();
  const brand = useBrand();
  const own = brand.currency;
  const worded = (wording: Wording): string => wordingIn(wording, i18n.language, brand) ?? '';
  return {
    worded,
    adding: (offer) =>
      offer.own ? t('saved.add.own', { method: worded(offer.own.name) }) : t(`saved.add.${offer.code}`),
    name(method, ownMethod) {
      if (ownMethod) return worded(ownMethod.name);
      if (isSavedMethod(method)) return t(`saved.${method}`);
      return isMethod(method) ? methodName(method) : method;
    },
    sum(value, currency) {
      if (currency === own) return format.money(value);
      const figure = typeof value === 'bigint' ? amountToNumber(value) : value;
      const digits = { minimumFractionDigits: Number.isInteger(figure) ? 0 : 2, useGrouping: true };
      return `${figure.toLocaleString(format.locale, digits)}\u00a0${currency}`;
    },
    rate: ({ currency, rate }) =>
      currency === own && rate === 1 ? '' : `1\u00a0${currency} = ${format.number(rate, 8)}\u00a0${own}`,
  };
}
