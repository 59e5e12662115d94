import type { Draft } from '@pavilion/contract/studio';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { useQuietPost, useRead, useStaff } from '../../../kit';
import type { Editor } from '../editor';
import { DraftSaver, type Saving } from './draft-saver';
import { problemAt, withEdits } from './edits';
import { keepEdits, keptEdits } from './kept-edits';

export interface Editing {
  editor: Editor;
  saver: DraftSaver;
  saving: Saving;
}

function useSaver(read: Draft): DraftSaver {
  const post = useQuietPost('/admin/brands/:brandId/draft');
  const get = useRead('/admin/brands/:brandId/draft');
  const key = `studio:${useStaff().username}:${read.id}`;
  const [saver] = useState(() => {
    const params = { brandId: read.id };
    const made = new DraftSaver(
      { save: (body) => post({ params, body }), read: () => get({ params }) },
      read,
      keptEdits(key),
    );
    // It lasts as long as the saver, whose last save may end after the page is left.
    made.subscribe(() => keepEdits(key, made.state().edits));
    return made;
  });
  useEffect(() => saver.open(), [saver]);
  useEffect(() => saver.receive(read), [saver, read]);
  return saver;
}

/** An editor of the draft, which follows later readings of it. Give its component the brand's id as a key. */
export function useEditor(read: Draft, show: Editor['show']): Editing {
  const saver = useSaver(read);
  const saving = useSyncExternalStore(saver.subscribe, saver.state);
  const { draft, edits } = saving;

  const hasUnsaved = Object.values(edits).some(({ state }) => state !== 'saved');
  useEffect(() => {
    if (!hasUnsaved) return undefined;
    const ask = (event: Event): void => {
      event.preventDefault();
      void saver.flush();
    };
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [hasUnsaved, saver]);

  const editor = useMemo(
    (): Editor => ({
      draft,
      brand: withEdits(draft.definition, edits),
      set: saver.set,
      hold: saver.hold,
      markBusy: saver.markBusy,
      heldAt: (field) => edits[field]?.typed,
      problemAt: (path) => problemAt(edits, path),
      show,
    }),
    [draft, edits, saver, show],
  );
  return { editor, saver, saving };
}
