import { asciiDigits } from '@pavilion/money';
import type { ReactElement } from 'react';
import styles from './field.module.css';
import { TextField, type TextFieldProps } from './text-field';

export interface OtpFieldProps extends Omit<TextFieldProps, 'value' | 'onChange' | 'type'> {
  value: string;
  onValueChange: (digits: string) => void;
  length?: number;
}

/** A pasted message may hold other numbers, so a run of exactly the code's length wins. */
function codeIn(text: string, length: number): string {
  const plain = asciiDigits(text);
  const run = plain.match(/\d+/g)?.find((digits) => digits.length === length);
  return run ?? plain.replace(/\D/g, '').slice(0, length);
}

/** A one-time code. It is one input, so that autofill, paste and screen readers all work. */
export function OtpField({ onValueChange, length = 6, ...rest }: OtpFieldProps): ReactElement {
  return (
    <TextField
      inputMode="numeric"
      autoComplete="one-time-code"
      placeholder={'·'.repeat(length)}
      inputClassName={styles.code}
      onChange={(event) => onValueChange(codeIn(event.target.value, length))}
      onPaste={(event) => {
        const code = codeIn(event.clipboardData.getData('text'), length);
        if (code.length < length) return;
        event.preventDefault();
        onValueChange(code);
      }}
      {...rest}
    />
  );
}
