import { type FieldFormats, isOptionalField } from '@pavilion/money/payments';
import { TextField } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import type { FormikProps } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FORMATS } from './formats';
import styles from './forms.module.css';

const HALF_WIDTH = ['expiryMonth', 'expiryYear'];

interface DetailFieldsProps<Values> {
  form: FormikProps<Values>;
  formats: FieldFormats;
}

/** A text field for each of a method's details. It belongs in a form of the class `form`. */
export function DetailFields<Values extends object>({ form, formats }: DetailFieldsProps<Values>): ReactNode {
  const { t } = useTranslation('wallet');
  return Object.entries(formats).map(([name, format]) => {
    const { value = '', ...field } = form.getFieldProps<string | undefined>(name);
    const { touched, error } = form.getFieldMeta(name);
    const { keyboard, hasHint } = FORMATS[format];
    return (
      <TextField
        key={name}
        className={clsx(HALF_WIDTH.includes(name) && styles.half)}
        label={name === 'utr' ? t(`references.${format}`) : t(`fields.${name}`)}
        hint={hasHint && t(`hints.${format}`)}
        error={(form.submitCount > 0 || (touched && value !== '')) && error}
        required={!isOptionalField(name, form.values as Record<string, string>)}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={200}
        value={value}
        {...keyboard}
        {...field}
      />
    );
  });
}
