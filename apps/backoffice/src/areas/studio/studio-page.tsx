import type { Draft } from '@pavilion/contract/studio';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded, useFilter, useGet } from '../../kit';
import { EditorTabs } from './frame/editor-tabs';
import { useEditor } from './saving/use-editor';

const COLLEAGUES_POLL_MS = 10_000;
const show = (): void => undefined;

function Studio({ read }: { read: Draft }): ReactElement {
  const { editor } = useEditor(read, show);
  const [tab, setTab] = useFilter<string>('tab', '');
  return <EditorTabs editor={editor} tab={tab} onTab={setTab} />;
}

export function StudioPage(): ReactElement {
  const { brandId = '' } = useParams();
  const query = useGet(
    '/admin/brands/:brandId/draft',
    { params: { brandId } },
    { pollMs: COLLEAGUES_POLL_MS },
  );
  return <Loaded query={query}>{(draft) => <Studio key={draft.id} read={draft} />}</Loaded>;
}
