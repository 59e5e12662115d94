import type { BrandField } from '@pavilion/contract/studio';

/** Long enough for a tab's code to be fetched. */
const GIVE_UP_MS = 10_000;

/** Goes to the section that edits a field, once its tab is drawn and any panel has handed back the focus. */
export function revealField(field: BrandField, since = performance.now()): void {
  setTimeout(() => {
    const section = document.querySelector<HTMLElement>(`[data-fields~="${field}"]`);
    if (section) {
      section.focus({ preventScroll: true });
      section.scrollIntoView({ block: 'start' });
    } else if (performance.now() - since < GIVE_UP_MS) revealField(field, since);
  }, 100);
}
