import { PLAY_CURRENCY } from '@pavilion/contract';
import type { PaymentLimits } from '@pavilion/contract/cashier';
import { AmountField } from '@pavilion/ui-kit';
import type { FormikProps } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMethodText } from '../frame/use-method-text';

interface AmountInputProps<Values> {
  form: FormikProps<Values>;
  label: string;
  limits: PaymentLimits;
  currency: string;
  /** In place of the currency's code. */
  trailing?: ReactNode;
}

export function AmountInput<Values extends { amount: string }>(props: AmountInputProps<Values>): ReactNode {
  const { form, label, limits, currency, trailing } = props;
  const { t } = useTranslation('wallet');
  const { sum } = useMethodText();
  const { value, touched, error } = form.getFieldMeta<string>('amount');
  return (
    <AmountField
      name="amount"
      required
      label={label}
      unit={trailing ?? (currency === PLAY_CURRENCY ? undefined : currency)}
      hint={t('amount.limits', { min: sum(limits.min, currency), max: sum(limits.max, currency) })}
      error={(form.submitCount > 0 || (touched && value !== '')) && error}
      maxLength={40}
      value={value}
      onValueChange={(text) => void form.setFieldValue('amount', text)}
      onBlur={form.handleBlur}
    />
  );
}
