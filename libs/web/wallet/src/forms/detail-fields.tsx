import { type FieldFormats, isOptionalField, type PaymentFormat } from '@pavilion/money/payments';
import { TextField, type TextFieldProps } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import type { FormikProps } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './forms.module.css';

const KEYBOARDS: Partial<Record<PaymentFormat, Partial<TextFieldProps>>> = {
  name: { autoCapitalize: 'words' },
  upiReference: { autoCapitalize: 'characters' },
  walletReference: { autoCapitalize: 'characters' },
  upiId: { inputMode: 'email' },
  bangladeshMobile: { inputMode: 'tel' },
  mobile: { inputMode: 'tel' },
  ifsc: { autoCapitalize: 'characters' },
  cardNumber: { inputMode: 'numeric', autoComplete: 'cc-number' },
  month: { inputMode: 'numeric', autoComplete: 'cc-exp-month' },
  year: { inputMode: 'numeric', autoComplete: 'cc-exp-year' },
};

const HINTED: readonly PaymentFormat[] = [
  'upiReference',
  'walletReference',
  'chainReference',
  'tronAddress',
  'bscAddress',
  'cardNumber',
];
const HALF_WIDTH = ['expiryMonth', 'expiryYear'];

export interface DetailFieldsProps<Values> {
  form: FormikProps<Values>;
  formats: FieldFormats;
}

/** A text field for each of a method's details. It belongs in a form of the class `form`. */
export function DetailFields<Values extends object>({ form, formats }: DetailFieldsProps<Values>): ReactNode {
  const { t } = useTranslation('wallet');
  return Object.entries(formats).map(([name, format]) => {
    const { value = '', ...field } = form.getFieldProps<string | undefined>(name);
    const { touched, error } = form.getFieldMeta(name);
    return (
      <TextField
        key={name}
        className={clsx(HALF_WIDTH.includes(name) && styles.half)}
        label={name === 'utr' ? t(`references.${format}`) : t(`fields.${name}`)}
        hint={HINTED.includes(format) && t(`hints.${format}`)}
        error={(form.submitCount > 0 || (touched && value !== '')) && error}
        required={!isOptionalField(name, form.values as Record<string, string>)}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={200}
        value={value}
        {...KEYBOARDS[format]}
        {...field}
      />
    );
  });
}
