import { PasswordField, type PasswordFieldProps, SelectField } from '@pavilion/ui-kit';
import type { ComponentProps, ReactElement } from 'react';
import type { Choosing } from './filters';

type SelectProps<Value extends string> = Choosing<Value> &
  Omit<ComponentProps<typeof SelectField>, keyof Choosing<Value>>;

/** A select field that reports the chosen value, as `Segmented` does. */
export function Select<Value extends string>({ onChange, ...field }: SelectProps<Value>): ReactElement {
  return <SelectField {...field} onChange={({ target }) => onChange(target.value as Value)} />;
}

export function Password(props: Omit<PasswordFieldProps, 'showText' | 'hideText'>): ReactElement {
  return (
    <PasswordField
      autoComplete="current-password"
      showText="Show password"
      hideText="Hide password"
      {...props}
    />
  );
}
