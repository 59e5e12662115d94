import type { MouseEvent, ReactElement } from 'react';
import { Button, type ButtonProps } from './button';
import { useSettled } from './use-settled';

export interface CommitButtonProps extends ButtonProps {
  /** What a press would agree to. Include what can change by itself, such as a quote, and not what the user types. */
  meaning?: string;
}

/**
 * A button that stakes, moves money or decides. It ignores presses for half a second after it appears,
 * after its `meaning` changes and after each press, so the second half of a double tap does nothing.
 */
export function CommitButton({ meaning, onClick, ...button }: CommitButtonProps): ReactElement {
  const { isSettled, unsettle } = useSettled(meaning);
  function press(event: MouseEvent<HTMLButtonElement>): void {
    if (!isSettled) return event.preventDefault();
    unsettle();
    onClick?.(event);
  }
  const isIdle = button.busy || !isSettled || button['aria-disabled'];
  return <Button {...button} aria-disabled={isIdle || undefined} onClick={press} />;
}
