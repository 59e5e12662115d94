import { type Block, type PageText, readRichText, spelledOut } from '@pavilion/contract/site';
import type { Node } from 'prosemirror-model';
import { marks, nodes, schema } from './schema';

const inlineOf = (rich: string, isPlain = false): Node[] =>
  readRichText(rich).map(({ text, isGap, isBold, link }) => {
    const looks = [
      ...(link ? [marks.link.create({ href: link })] : []),
      ...(isBold ? [marks.bold.create()] : []),
    ];
    return (isGap ? nodes.gap.create({ name: text }) : schema.text(text)).mark(isPlain ? [] : looks);
  });

function nodesOf(block: Block): Node[] {
  const { only, figure, list, from, note, question, text = '' } = spelledOut(block);
  if (list) {
    const items = list.map((item) => nodes.item.create(null, nodes.paragraph.create(null, inlineOf(item))));
    return items.length > 0 ? [nodes.list.create({ only, from }, items)] : [];
  }
  if (figure) return [nodes.figure.create({ only, name: figure })];
  if (note) return [nodes.note.create({ only }, inlineOf(note))];
  if (!question) return [nodes.paragraph.create({ only }, inlineOf(text))];
  return [nodes.question.create({ only }, inlineOf(question)), nodes.paragraph.create(null, inlineOf(text))];
}

export function toDocument({ title, lead, sections }: PageText): Node {
  const blocks = sections.flatMap(({ id, title: heading, only, body }, index) => [
    ...(heading || only || index > 0 ? [nodes.heading.create({ id, only }, inlineOf(heading, true))] : []),
    ...body.flatMap(nodesOf),
  ]);
  return nodes.doc.create(null, [
    nodes.title.create(null, inlineOf(title)),
    nodes.lead.create(null, inlineOf(lead)),
    ...blocks,
    // There must be somewhere to type after a figure.
    ...(blocks.length === 0 || blocks.at(-1)?.isAtom ? [nodes.paragraph.create()] : []),
  ]);
}
