import type { BrandField, Draft } from '@pavilion/contract/studio';
import { Segmented } from '@pavilion/ui-kit';
import { type ReactElement, useCallback, useState } from 'react';
import { optionsOf, useFilter } from '../../../kit';
import type { PreviewView } from '../editor';
import { FIELDS } from '../field-names';
import { PreviewPane } from '../preview/preview-pane';
import { PublishPanel } from '../publish/publish-panel';
import { useEditor } from '../saving/use-editor';
import { EditorTabs } from './editor-tabs';
import styles from './frame.module.css';
import { revealField } from './reveal-field';
import { SaveProblems } from './save-problems';
import { StudioBar } from './studio-bar';

const SIDES = optionsOf(['edit', 'preview'] as const);

/** The editor beside the preview. A narrow screen shows one of them at a time. */
export function Studio({ read }: { read: Draft }): ReactElement {
  const [view, setView] = useState<Partial<PreviewView>>({});
  const show = useCallback((change: Partial<PreviewView>) => setView((last) => ({ ...last, ...change })), []);
  const editing = useEditor(read, show);
  const [tab, setTab] = useFilter<string>('tab', '');
  const [side, setSide] = useState<'edit' | 'preview'>('edit');
  const [isPublishing, setPublishing] = useState(false);

  function goTo(field: BrandField): void {
    setPublishing(false);
    setSide('edit');
    setTab(FIELDS[field].tab);
    revealField(field);
  }

  function askToPublish(): void {
    void editing.saver.flush();
    setPublishing(true);
  }

  return (
    <div className={styles.studio} data-workspace data-side={side}>
      <StudioBar editing={editing} onPublish={askToPublish} />
      <div className={styles.editor}>
        <EditorTabs editor={editing.editor} tab={tab} onTab={setTab} />
        <div className={styles.problems}>
          {!isPublishing && <SaveProblems editing={editing} onGo={goTo} />}
        </div>
      </div>
      <PreviewPane className={styles.preview} saving={editing.saving} view={view} onView={show} />
      <Segmented
        block
        className={styles.sides}
        label="Show"
        options={SIDES}
        value={side}
        onChange={setSide}
      />
      {isPublishing && <PublishPanel editing={editing} onGo={goTo} onClose={() => setPublishing(false)} />}
    </div>
  );
}
