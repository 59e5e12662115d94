import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { useQuietPost, useStaff } from '../../../kit';
import type { Editor } from '../editor';
import { PageSaver } from './page-saver';

export function usePageSaver(editor: Editor): PageSaver {
  const post = useQuietPost('/admin/brands/:brandId/pages');
  const params = { brandId: editor.draft.id };
  const key = `studio-pages:${useStaff().username}:${params.brandId}`;
  const [saver] = useState(
    () => new PageSaver(editor, async (page) => (await post({ params, body: { page } })).address, key),
  );
  useLayoutEffect(() => saver.follow(editor), [saver, editor]);
  useEffect(() => saver.open(), [saver]);

  const unsaved = Object.values(useSyncExternalStore(saver.subscribe, saver.state));
  const { brand, markBusy } = editor;
  const isStoring = unsaved.some(
    ({ article, language, base, problem }) => !problem && base === brand.pages?.[article]?.[language],
  );
  useEffect(() => (isStoring ? markBusy() : undefined), [isStoring, markBusy]);

  const hasUnsaved = unsaved.length > 0;
  useEffect(() => {
    if (!hasUnsaved) return undefined;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [hasUnsaved]);
  return saver;
}
