import { Segmented } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { FieldGroup, type FieldGroupProps } from '../fields/field-group';

interface ChoiceProps<Value extends string> extends Omit<FieldGroupProps, 'children'> {
  labels: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few, under a label. */
export function Choice<Value extends string>({
  labels,
  value,
  onChange,
  ...group
}: ChoiceProps<Value>): ReactElement {
  const options = (Object.keys(labels) as Value[]).map((each) => ({ value: each, label: labels[each] }));
  return (
    <FieldGroup {...group}>
      <Segmented block label={group.label} options={options} value={value} onChange={onChange} />
    </FieldGroup>
  );
}
