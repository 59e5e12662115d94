import { isGroup } from '../../../kit';
import { type Edits, mapEdits } from './edits';

/** What the server does not have yet outlives a reload, or a new sign-in, in the tab's own storage. */
export function keepEdits(key: string, edits: Edits): void {
  const unsaved = mapEdits(edits, (edit) => (edit.state === 'saved' ? undefined : edit));
  try {
    if (Object.keys(unsaved).length === 0) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(unsaved));
  } catch {
    // With no storage, the browser's question before leaving is what is left.
  }
}

export function keptEdits(key: string): Edits {
  try {
    const kept: unknown = JSON.parse(sessionStorage.getItem(key) ?? '{}');
    return mapEdits(kept as Edits, (edit) => (isGroup(edit) && 'value' in edit ? edit : undefined));
  } catch {
    return {};
  }
}
