import { useLayoutEffect, useRef } from 'react';
import { useQuietPost } from '../../../kit';
import type { Editor } from '../editor';
import { setTextFiles } from './language-edits';

/** With null, the text is ours again. It rejects with the server's reason. */
export type Reword = (id: string, forms: string[] | null) => Promise<void>;

/** Rewordings take turns, since each builds on the files that the last one made. */
export function useRewording(editor: Editor, language: string): Reword {
  const post = useQuietPost('/admin/brands/:brandId/texts');
  const latest = useRef({ editor, files: editor.brand.texts?.[language] ?? {} });
  const turn = useRef<Promise<unknown>>(Promise.resolve());
  useLayoutEffect(() => {
    latest.current = { editor, files: editor.brand.texts?.[language] ?? {} };
  }, [editor, language]);

  return (id, forms) => {
    const done = turn.current.then(async () => {
      const body = { language, id, forms, files: latest.current.files };
      const { files } = await post({ params: { brandId: editor.draft.id }, body });
      latest.current.files = files;
      setTextFiles(latest.current.editor, language, files);
    });
    turn.current = done.catch(() => undefined).finally(editor.markBusy());
    return done;
  };
}
