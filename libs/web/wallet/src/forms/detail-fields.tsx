import type { OwnField } from '@pavilion/contract/cashier';
import { type FieldFormats, isOptionalField } from '@pavilion/money/payments';
import { TextField } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import type { FormikProps } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMethodText } from '../frame/use-method-text';
import { FORMATS } from './formats';
import styles from './forms.module.css';

const HALF_WIDTH = ['expiryMonth', 'expiryYear'];

interface DetailFieldsProps<Values> {
  form: FormikProps<Values>;
  formats: FieldFormats;
  /** Where staff defined the fields. */
  ownFields?: readonly OwnField[];
}

/** A text field for each of a method's details. It belongs in a form of the class `form`. */
export function DetailFields<Values extends object>({
  form,
  formats,
  ownFields,
}: DetailFieldsProps<Values>): ReactNode {
  const { t } = useTranslation('wallet');
  const text = useMethodText();
  return Object.entries(formats).map(([name, format]) => {
    const { value = '', ...field } = form.getFieldProps<string | undefined>(name);
    const { touched, error } = form.getFieldMeta(name);
    const { keyboard, hasHint } = FORMATS[format];
    const own = ownFields?.find(({ id }) => id === name);
    const label = own
      ? text.worded(own.label)
      : name === 'utr'
        ? t(`references.${format}`)
        : t(`fields.${name}`);
    return (
      <TextField
        key={name}
        className={clsx(HALF_WIDTH.includes(name) && styles.half)}
        label={own?.optional ? t('saved.optional', { label }) : label}
        hint={hasHint && t(`hints.${format}`)}
        error={(form.submitCount > 0 || (touched && value !== '')) && error}
        required={!own?.optional && !isOptionalField(name, form.values as Record<string, string>)}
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
