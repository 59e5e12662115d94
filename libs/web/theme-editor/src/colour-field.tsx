import { parseColour } from '@pavilion/theme';
import { TextField } from '@pavilion/ui-kit';
import { useState, type ReactElement, type ReactNode } from 'react';
import styles from './controls.module.css';

// eslint-disable-next-line colours/no-literal-in-code -- An example of what to type.
const REFUSAL = 'Give a solid colour, such as #19c37d, 25 195 125 or teal.';

interface ColourFieldProps {
  label: string;
  value: string | undefined;
  /** What the picker shows while the field is empty. Without it, a colour is required. */
  automatic?: string;
  hint?: ReactNode;
  error?: string;
  /** Gets only good colours, as `#rrggbb`. */
  onChange: (colour: string | undefined) => void;
}

interface Typed {
  text: string;
  value: string | undefined;
  /** The colour when the typing began. */
  before: string | undefined;
  isRefused?: boolean;
}

/** A colour, picked or pasted in any common notation. */
export function ColourField({
  label,
  value,
  automatic,
  hint,
  error,
  onChange,
}: ColourFieldProps): ReactElement {
  // What is typed stays on show until the colour is changed by other means.
  const [typed, setTyped] = useState<Typed>();
  const current = typed?.value === value ? typed : undefined;
  const isGood = (text: string): boolean =>
    text.trim() ? parseColour(text) !== null : automatic !== undefined;

  const type = (text: string): void => {
    const next = isGood(text) ? (parseColour(text) ?? undefined) : value;
    setTyped({ text, value: next, before: current ? current.before : value });
    if (next !== value) onChange(next);
  };
  const settle = (): void => {
    if (!current || isGood(current.text)) return setTyped(undefined);
    // `#12345` passed through `#123`, which nobody meant.
    setTyped({ ...current, value: current.before, isRefused: true });
    if (current.before !== value) onChange(current.before);
  };

  return (
    <TextField
      label={label}
      value={current?.text ?? value ?? ''}
      placeholder={automatic && 'Automatic'}
      maxLength={100}
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      hint={hint}
      error={current?.isRefused ? REFUSAL : error}
      onChange={({ target }) => type(target.value)}
      onBlur={settle}
      onKeyDown={({ key }) => key === 'Enter' && settle()}
      leading={
        <input
          type="color"
          className={styles.picker}
          aria-label={`Pick: ${label}`}
          value={parseColour(value ?? '') ?? automatic}
          onChange={({ target }) => type(target.value)}
        />
      }
    />
  );
}
