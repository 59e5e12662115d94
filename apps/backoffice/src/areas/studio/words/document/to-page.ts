import {
  type Block,
  type PageText,
  type Section,
  type SpecialBlock,
  writeRichText,
} from '@pavilion/contract/site';
import type { Node } from 'prosemirror-model';
import { marks, nodes } from './schema';

const ID_LENGTH = 50;

const richOf = (node: Node): string =>
  writeRichText(
    node.children.map((child) => ({
      text: child.isText ? child.textContent.replace(/[\p{Cc}\p{Cs}]/gu, ' ') : child.attrs['name'],
      isGap: !child.isText,
      isBold: Boolean(marks.bold.isInSet(child.marks)),
      link: marks.link.isInSet(child.marks)?.attrs['href'],
    })),
  ).trim();

/** Undefined for one with no words. */
function blockOf(node: Node, answer: Node | undefined): Block | undefined {
  const { only, from, name } = node.attrs;
  const long = (block: SpecialBlock): SpecialBlock => ({ ...(only && { only }), ...block });
  if (node.type === nodes.figure) return long({ figure: name });
  if (node.type === nodes.list) {
    const list = node.children.map((item) => item.children.map(richOf).join(' ').trim()).filter(Boolean);
    if (list.length === 0) return undefined;
    return only || from !== null ? long({ list, ...(from !== null && { from }) }) : list;
  }
  const text = richOf(node);
  if (answer) return long({ question: text, text: richOf(answer) });
  if (!text) return undefined;
  if (node.type === nodes.question) return long({ question: text, text: '' });
  if (node.type === nodes.note) return long({ note: text });
  return only ? long({ text }) : text;
}

const slugOf = (title: string): string =>
  (
    title
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? ['section']
  )
    .join('-')
    .slice(0, ID_LENGTH);

export function toPage(doc: Node): PageText {
  const blocks = doc.children.slice(2);
  const sections: (Section & { body: Block[] })[] = [];

  /** A template's heading keeps its id, since other pages link to it. */
  function startSection(heading?: Node): void {
    const wanted: string = heading?.attrs['id'] ?? `s-${slugOf(heading?.textContent ?? '')}`;
    let id = wanted;
    for (let count = 2; sections.some((section) => section.id === id); count++)
      id = `${wanted.slice(0, ID_LENGTH)}-${count}`;
    const only = heading?.attrs['only'];
    sections.push({ id, title: heading ? richOf(heading) : '', ...(only && { only }), body: [] });
  }

  const isAnswer = (index: number): boolean => {
    const question = blocks[index - 1];
    return (
      blocks[index]?.type === nodes.paragraph && question?.type === nodes.question && richOf(question) !== ''
    );
  };
  for (const [index, node] of blocks.entries()) {
    if (node.type === nodes.heading) startSection(node);
    if (node.type === nodes.heading || isAnswer(index)) continue;
    const block = blockOf(node, isAnswer(index + 1) ? blocks[index + 1] : undefined);
    if (block === undefined) continue;
    if (sections.length === 0) startSection();
    sections.at(-1)?.body.push(block);
  }
  return {
    title: richOf(doc.child(0)),
    lead: richOf(doc.child(1)),
    sections: sections.filter(({ title, body }) => title || body.length > 0),
  };
}
