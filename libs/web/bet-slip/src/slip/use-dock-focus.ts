import { type Ref, useEffect, useRef } from 'react';
import { useSlip } from './use-slip';

/** For the docked slip. A pressed price sends the focus to its first empty field, and emptying the slip sends it back. */
export function useDockFocus(): Ref<HTMLElement> {
  const { entries, latest } = useSlip();
  const card = useRef<HTMLElement>(null);
  const opener = useRef<HTMLElement>(null);

  useEffect(() => {
    const entry = card.current?.querySelector(`[data-entry="${latest?.id}"]`);
    if (!entry) return;
    if (!card.current?.contains(document.activeElement))
      opener.current = document.activeElement as HTMLElement;
    const fields = [...entry.querySelectorAll<HTMLInputElement>('input[inputmode]')];
    (fields.find(({ value }) => value === '') ?? fields.at(-1))?.focus();
  }, [latest]);

  useEffect(() => {
    if (document.activeElement !== document.body) return;
    (card.current?.querySelector<HTMLElement>('input[name=stake]') ?? opener.current)?.focus({
      preventScroll: true,
    });
  }, [entries.length]);

  return card;
}
