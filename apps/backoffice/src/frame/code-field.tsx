import { Button, OtpField, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { string } from 'yup';
import { type ConsoleForm, Row } from '../kit';

export const givenCode = string().trim().required('Enter the code.').min(6, 'Enter the whole code.');

interface CodeFieldProps<Values> {
  /** With a field named `code`. */
  form: ConsoleForm<Values>;
  label?: string;
  autoFocus?: boolean;
}

export function AppCodeField<Values>({
  form,
  label = 'Code from the app',
  autoFocus,
}: CodeFieldProps<Values>): ReactElement {
  const { value, error } = form.field('code');
  return (
    <OtpField
      label={label}
      autoFocus={autoFocus}
      value={value}
      error={form.touched['code' as keyof Values] ? error : undefined}
      onValueChange={(code) => void form.setFieldValue('code', code)}
    />
  );
}

/** The authenticator's code, or a recovery code in its place. */
export function CodeField<Values>(props: CodeFieldProps<Values>): ReactElement {
  const { form } = props;
  const [isRecovering, setRecovering] = useState(false);
  function swap(): void {
    setRecovering(!isRecovering);
    form.setStatus(undefined);
    void form.setFieldValue('code', '', false);
  }
  return (
    <>
      {isRecovering ? (
        <TextField
          label="Recovery code"
          hint="One of those that you saved. Each works once."
          autoFocus
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          {...form.field('code')}
        />
      ) : (
        <AppCodeField {...props} />
      )}
      <Row>
        <Button variant="ghost" size="sm" onClick={swap}>
          {isRecovering ? 'Use the app instead' : 'Use a recovery code'}
        </Button>
      </Row>
    </>
  );
}
