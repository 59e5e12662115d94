import { Checkbox, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { type ConsoleForm, FieldRow } from '../../kit';
import type { TypedDeal } from './figures';

export function DealFields<Values extends TypedDeal>({ form }: { form: ConsoleForm<Values> }): ReactElement {
  return (
    <>
      <FieldRow>
        <TextField {...form.field('sharePercent')} label="Share of net revenue, %" inputMode="decimal" />
        <TextField {...form.field('fee')} label="Fee per qualified player" inputMode="decimal" />
      </FieldRow>
      <Checkbox
        {...form.toggle('carriesOver')}
        label="Carry a negative month over"
        hint="It is deducted from the next months' net revenue, and never from fees."
      />
    </>
  );
}
