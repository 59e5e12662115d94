import { setBlockType } from 'prosemirror-commands';
import type { Mark, Node, NodeType, Slice } from 'prosemirror-model';
import { liftListItem, wrapInList } from 'prosemirror-schema-list';
import { type Command, type EditorState, Selection, TextSelection } from 'prosemirror-state';
import { marks, nodes, schema } from './schema';

/** The title and the opening line come before it. */
const FIRST_BLOCK = 2;

const bodyStartOf = (doc: Node): number => doc.child(0).nodeSize + doc.child(1).nodeSize;

export const isInBody = ({ selection }: EditorState): boolean => selection.$from.index(0) >= FIRST_BLOCK;

/** The block that the cursor is in, and where it starts. An answer counts as its question. */
export function blockAt(
  { doc, selection: { $from } }: EditorState,
  withAnswer = false,
): { node: Node; at: number } {
  const index = Math.min($from.index(0), doc.childCount - 1);
  const isAnswer =
    withAnswer &&
    doc.child(index).type === nodes.paragraph &&
    doc.maybeChild(index - 1)?.type === nodes.question;
  const wanted = isAnswer ? index - 1 : index;
  return { node: doc.child(wanted), at: $from.posAtIndex(wanted, 0) };
}

export const setKind =
  (type: NodeType): Command =>
  (state, dispatch) =>
    setBlockType(type, { only: blockAt(state).node.attrs['only'] })(state, dispatch);

export const setCondition =
  (only: string | null): Command =>
  (state, dispatch) => {
    dispatch?.(state.tr.setNodeAttribute(blockAt(state, true).at, 'only', only));
    return true;
  };

export function isInList(state: EditorState, isNumbered: boolean): boolean {
  const { node } = blockAt(state);
  return node.type === nodes.list && (node.attrs['from'] !== null) === isNumbered;
}

export const toggleList =
  (isNumbered: boolean): Command =>
  (state, dispatch) => {
    const { node, at } = blockAt(state);
    const from = isNumbered ? 1 : null;
    if (node.type !== nodes.list)
      return wrapInList(nodes.list, { from, only: node.attrs['only'] })(state, dispatch);
    if (isInList(state, isNumbered)) return liftListItem(nodes.item)(state, dispatch);
    dispatch?.(state.tr.setNodeAttribute(at, 'from', from));
    return true;
  };

export function isBold({ doc, selection: { $from, from, to, empty }, storedMarks }: EditorState): boolean {
  return empty
    ? Boolean(marks.bold.isInSet(storedMarks ?? $from.marks()))
    : doc.rangeHasMark(from, to, marks.bold);
}

/** The selection, or the whole of the link that it is in. */
export function linkAt({ selection: { $from, from, to } }: EditorState): {
  from: number;
  to: number;
  mark?: Mark;
} {
  const mark = marks.link.isInSet($from.nodeAfter?.marks ?? []) ?? marks.link.isInSet($from.marks());
  const range = { from, to, mark };
  if (!mark) return range;
  const isLinked = (index: number): boolean =>
    Boolean($from.parent.maybeChild(index)?.marks.some((each) => each.eq(mark)));
  let [first, last] = [$from.index(), $from.index()];
  while (isLinked(first - 1)) first -= 1;
  while (isLinked(last)) last += 1;
  return { mark, from: $from.posAtIndex(first), to: Math.max(to, $from.posAtIndex(last)) };
}

/** With nothing selected, `words` are added as the link. With no address, the link is removed. */
export const setLink =
  (href: string | undefined, words = ''): Command =>
  (state, dispatch) => {
    const { from, to } = linkAt(state);
    const tr = state.tr.removeMark(from, to, marks.link);
    if (href && from < to) tr.addMark(from, to, marks.link.create({ href }));
    else if (href) tr.replaceSelectionWith(schema.text(words || href, [marks.link.create({ href })]), false);
    dispatch?.(tr);
    return true;
  };

export const insertGap =
  (name: string): Command =>
  (state, dispatch) => {
    dispatch?.(state.tr.replaceSelectionWith(nodes.gap.create({ name })).scrollIntoView());
    return true;
  };

/** After the block that the cursor is in. */
export const insertFigure =
  (name: string): Command =>
  (state, dispatch) => {
    const { node, at } = blockAt(state);
    const end = Math.max(at + node.nodeSize, bodyStartOf(state.doc));
    const tr = state.tr.insert(end, [nodes.figure.create({ name }), nodes.paragraph.create()]);
    dispatch?.(tr.setSelection(TextSelection.create(tr.doc, end + 2)).scrollIntoView());
    return true;
  };

/** The title and the opening line are one line each, so Enter goes on to the next. */
export const leaveOpening: Command = (state, dispatch) => {
  const { $from } = state.selection;
  if (isInBody(state) || $from.depth === 0) return false;
  dispatch?.(state.tr.setSelection(Selection.near(state.doc.resolve($from.after(1)))));
  return true;
};

/** Several paragraphs, pasted in the title or over everything, go to the body. */
export const pasteInBody =
  (slice: Slice): Command =>
  (state, dispatch) => {
    if (isInBody(state) || (slice.content.childCount < 2 && slice.content.firstChild?.type !== nodes.list))
      return false;
    const start = bodyStartOf(state.doc);
    const end = state.selection.to > start ? state.doc.resolve(state.selection.to).after(1) : start;
    dispatch?.(state.tr.replaceWith(start, end, slice.content).scrollIntoView());
    return true;
  };
