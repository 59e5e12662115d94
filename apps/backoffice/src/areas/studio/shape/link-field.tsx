import { Button, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { linkFrom } from './typed-link';

interface LinkFieldProps {
  label: string;
  hint?: string;
  error?: string;
  value?: string;
  /** The words of a button that does what Enter does. */
  action?: string;
  /** On Enter, and on leaving the field: half an address is not worth a refusal. */
  onDone: (link: string) => void;
}

export function LinkField({ value = '', action, onDone, ...field }: LinkFieldProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  function finish(): void {
    if (typed !== undefined) onDone(linkFrom(typed));
    setTyped(undefined);
  }
  return (
    <TextField
      {...field}
      inputMode="url"
      autoCapitalize="none"
      autoComplete="off"
      spellCheck={false}
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onKeyDown={({ key }) => key === 'Enter' && finish()}
      onBlur={finish}
      trailing={
        action && (
          <Button variant="ghost" size="sm" onClick={finish}>
            {action}
          </Button>
        )
      }
    />
  );
}
