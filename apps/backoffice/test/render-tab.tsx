import { act } from '@testing-library/react';
import type { ComponentType } from 'react';
import type { Editor } from '../src/areas/studio/editor';
import { type Editing, useEditor } from '../src/areas/studio/saving/use-editor';
import { renderInConsole } from './render-console';
import { draftOf, mockDraft, type StudioScenario } from './studio-fixtures';

/** A tab of the studio on the real editor. `await saved()` is the definition once what was typed is saved. */
export function renderTab(Tab: ComponentType<{ editor: Editor }>, scenario: StudioScenario = {}) {
  const server = mockDraft(scenario);
  const draft = draftOf(scenario);
  const show = jest.fn();
  let editing: Editing;
  function Edited() {
    editing = useEditor(draft, show);
    return <Tab editor={editing.editor} />;
  }
  sessionStorage.clear();
  const rendered = renderInConsole(<Edited />, server.handlers);
  async function saved() {
    await act(() => editing.saver.flush());
    return server.saved();
  }
  return { ...rendered, show, saved };
}
