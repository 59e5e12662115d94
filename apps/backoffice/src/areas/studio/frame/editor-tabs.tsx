import { Tabs } from '@pavilion/ui-kit';
import { type ComponentType, lazy, type ReactNode } from 'react';
import { ViewBoundary } from '../../../kit';
import type { Editor } from '../editor';
import { TABS } from '../tabs';
import styles from './frame.module.css';

const VIEWS = TABS.map(({ id, title, load }) => ({
  value: id,
  label: title,
  View: lazy(async () => ({ default: await load() })) as ComponentType<{ editor: Editor }>,
}));

/** The tabs share one panel, which would stay scrolled. */
function scrollToTop(view: HTMLElement | null): void {
  if (view?.parentElement) view.parentElement.scrollTop = 0;
}

interface EditorTabsProps {
  editor: Editor;
  tab: string;
  onTab: (tab: string) => void;
}

export function EditorTabs({ editor, tab, onTab }: EditorTabsProps): ReactNode {
  const shown = VIEWS.find(({ value }) => value === tab) ?? VIEWS[0];
  if (!shown) return null;
  return (
    <Tabs
      block
      label="Studio"
      className={styles.tabs}
      panelClassName={styles.panel}
      tabs={VIEWS}
      value={shown.value}
      onChange={onTab}
    >
      <ViewBoundary key={shown.value}>
        <div ref={scrollToTop}>
          <shown.View editor={editor} />
        </div>
      </ViewBoundary>
    </Tabs>
  );
}
