import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../buttons/button';

interface OpenerProps {
  /** With a label, the overlay waits for a press. */
  label?: string;
  children: (open: boolean, close: () => void) => ReactNode;
}

/** Starts a story's overlay open, and leaves a button that opens it again. */
export function Opener({ label, children }: OpenerProps): ReactElement {
  const [open, setOpen] = useState(!label);
  return (
    <div style={{ padding: 'var(--space-4)' }}>
      <Button onClick={() => setOpen(true)}>{label ?? 'Open'}</Button>
      {children(open, () => setOpen(false))}
    </div>
  );
}
