import { isApiError } from '@pavilion/api-client/core';
import type { BrandSettings } from '@pavilion/contract/site';
import { useRef } from 'react';
import { currentIn } from '../../kit';

const GONE = 'Someone else has changed or removed this one, so nothing was saved.';

class GoneError extends Error {
  constructor() {
    super(GONE);
  }
}

/** The place of an item in the list as it now is. A colleague may have moved it. */
export function placeOf<Item>(items: readonly Item[], isIt: (item: Item) => boolean): number {
  const index = items.findIndex(isIt);
  if (index < 0) throw new GoneError();
  return index;
}

type Edit<List> = (brand: BrandSettings) => List;

/** Edits one item of a list that is saved whole. If a colleague saved first, the same edit is made to their list. */
export function useListEdit<List>(
  brand: BrandSettings,
  save: (list: List, seen: BrandSettings) => Promise<unknown>,
): (edit: Edit<List>) => Promise<void> {
  /** A repeat after a lost reply must be the same request, though the list may by now hold the edit. */
  const unanswered = useRef<BrandSettings>(null);

  async function send(edit: Edit<List>, seen: BrandSettings): Promise<void> {
    unanswered.current = null;
    await save(edit(seen), seen).catch((error: unknown) => {
      if (isApiError(error) && (error.status === 0 || error.status >= 500)) unanswered.current = seen;
      throw error;
    });
  }

  return (edit) =>
    send(edit, unanswered.current ?? brand).catch((error: unknown) => {
      const current = currentIn<BrandSettings>(error);
      if (!current) throw error;
      return send(edit, current);
    });
}

/** For a panel whose item has gone: it keeps what was typed, and its next save adds that as a new item. */
export const orAsNew = (saving: Promise<void>, becomeNew: () => void): Promise<void> =>
  saving.catch((error: unknown) => {
    if (!(error instanceof GoneError)) throw error;
    becomeNew();
    throw new Error(`${GONE} Publish again to add yours as a new one.`);
  });
