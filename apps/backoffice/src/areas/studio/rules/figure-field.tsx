import { TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import type { StringSchema, ValidationError } from 'yup';
import { unitFigureOf } from '../../../kit';
import type { Editor } from '../editor';
import { FIELDS } from '../field-names';

interface FigureFieldProps {
  editor: Editor;
  field: 'minStake' | 'maxStake' | 'commissionBps' | 'idleMinutes' | 'copyrightYear';
  schema: StringSchema;
  unit?: string;
  hint?: string;
  placeholder?: string;
}

/** A figure of the definition, as people type it. Commission is typed as a percentage. */
export function FigureField({ editor, field, schema, unit, ...texts }: FigureFieldProps): ReactElement {
  const value = editor.brand[field];
  const isPercentage = field === 'commissionBps';
  /** What was typed stays on show until the value changes by other means. */
  const [typed, setTyped] = useState<{ text: string; value: number | undefined }>();
  const stored = value === undefined ? '' : String(isPercentage ? value / 100 : value);

  function change(text: string): void {
    try {
      schema.validateSync(text);
    } catch (error) {
      setTyped(undefined);
      return editor.hold(field, text, (error as ValidationError).message);
    }
    const figure = unitFigureOf(text) ?? undefined;
    const next = figure !== undefined && isPercentage ? Math.round(figure * 100) : figure;
    setTyped({ text, value: next });
    editor.set(field, next);
  }

  return (
    <TextField
      {...texts}
      label={FIELDS[field].name}
      inputMode="decimal"
      autoComplete="off"
      trailing={unit}
      value={editor.heldAt(field) ?? (typed && typed.value === value ? typed.text : stored)}
      error={editor.problemAt(field)}
      onChange={({ target }) => change(target.value)}
    />
  );
}
