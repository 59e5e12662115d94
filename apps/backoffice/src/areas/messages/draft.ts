// In the tab's own storage, so that a reload, or a look at the player's page, loses nothing.

interface Draft {
  reply: string;
  /** The thread's last message as the writing began. */
  begunAfter: number;
}

const keyOf = (name: string): string => `backoffice reply ${name}`;

export function readDraft(name: string): Draft | undefined {
  try {
    const { reply, begunAfter } = JSON.parse(sessionStorage.getItem(keyOf(name)) ?? '') as Partial<Draft>;
    return typeof reply === 'string' && typeof begunAfter === 'number' ? { reply, begunAfter } : undefined;
  } catch {
    return undefined;
  }
}

export function keepDraft(name: string, draft: Draft): void {
  try {
    if (draft.reply) sessionStorage.setItem(keyOf(name), JSON.stringify(draft));
    else sessionStorage.removeItem(keyOf(name));
  } catch {
    // Storage is full or turned off, and the form still holds the text.
  }
}
