import type { PageText } from '@pavilion/contract/site';
import { baseKeymap, chainCommands, toggleMark } from 'prosemirror-commands';
import { history, redo, undo } from 'prosemirror-history';
import { keymap } from 'prosemirror-keymap';
import { DOMParser } from 'prosemirror-model';
import { liftListItem, splitListItem } from 'prosemirror-schema-list';
import { type Command, EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import { leaveOpening, pasteInBody } from './commands';
import { readPastedText, tidyPastedHtml } from './pasted';
import { marks, nodes, schema } from './schema';
import { toDocument } from './to-document';

const leaveList: Command = (state, dispatch) =>
  state.selection.empty &&
  state.selection.$from.parentOffset === 0 &&
  liftListItem(nodes.item)(state, dispatch);

const enter = chainCommands(leaveOpening, splitListItem(nodes.item), baseKeymap['Enter'] as Command);

const KEYS: Record<string, Command> = {
  'Mod-z': undo,
  'Mod-y': redo,
  'Shift-Mod-z': redo,
  'Mod-b': toggleMark(marks.bold),
  Enter: enter,
  'Shift-Enter': enter,
  Backspace: leaveList,
};

export function createView(
  place: HTMLElement,
  page: PageText,
  attributes: Record<string, string>,
  onState: (state: EditorState, isEdited: boolean) => void,
): EditorView {
  const view: EditorView = new EditorView(place, {
    state: EditorState.create({
      doc: toDocument(page),
      plugins: [history(), keymap(KEYS), keymap(baseKeymap)],
    }),
    attributes: { role: 'textbox', 'aria-multiline': 'true', ...attributes },
    // Clear of the toolbar, which stays at the top.
    scrollMargin: { top: 140, bottom: 40, left: 0, right: 0 },
    scrollThreshold: { top: 120, bottom: 20, left: 0, right: 0 },
    transformPastedHTML: tidyPastedHtml,
    clipboardTextParser: (text) =>
      DOMParser.fromSchema(schema).parseSlice(readPastedText(text), { preserveWhitespace: true }),
    handlePaste: (_view, _event, slice) => pasteInBody(slice)(view.state, view.dispatch),
    dispatchTransaction(transaction) {
      view.updateState(view.state.apply(transaction));
      onState(view.state, transaction.docChanged);
    },
  });
  return view;
}
