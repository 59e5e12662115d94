import { type RefObject, useLayoutEffect, useRef } from 'react';

export const FLASH_MS = 400;
export const ARROW_MS = 2000;
/** A price that moves many times a second would strobe. */
export const MIN_FLASH_GAP_MS = 1000;

/** When the value moves, the element has `data-move` for ARROW_MS and `data-flash` for FLASH_MS. Neither costs a render. */
export function useFlash<Cell extends HTMLElement>(value: number | undefined): RefObject<Cell | null> {
  const cell = useRef<Cell>(null);
  const last = useRef({ value, flashedAt: -Infinity });

  useLayoutEffect(() => {
    const { value: before, flashedAt } = last.current;
    last.current.value = value;
    const element = cell.current;
    if (!element || value === before) return;
    if (value === undefined || before === undefined) return element.removeAttribute('data-move');

    const move = value > before ? 'up' : 'down';
    if (element.getAttribute('data-move') !== move) element.setAttribute('data-move', move);
    if (performance.now() - flashedAt >= MIN_FLASH_GAP_MS) {
      last.current.flashedAt = performance.now();
      element.setAttribute('data-flash', '');
      setTimeout(() => element.removeAttribute('data-flash'), FLASH_MS);
    }
    const timer = setTimeout(() => element.removeAttribute('data-move'), ARROW_MS);
    return () => clearTimeout(timer);
  }, [value]);

  return cell;
}
