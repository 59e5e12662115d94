import type { PageFigure, PageGap } from '@pavilion/contract/site';
import { type Attrs, type Node, type NodeSpec, Schema, type TagParseRule } from 'prosemirror-model';
import { conditionText, FIGURE_NAMES, GAP_NAMES } from '../page-names';
import { readLink } from './read-link';

const only = { default: null };

/** The style sheet shows `data-shown` as a label. */
const conditionOf = ({ attrs }: Node): Attrs =>
  attrs['only'] ? { 'data-only': attrs['only'], 'data-shown': conditionText(attrs['only']) } : {};

const ruleFor = (tag: string, more: (element: HTMLElement) => Attrs | false = () => ({})): TagParseRule => ({
  tag,
  getAttrs(element) {
    const attrs = more(element);
    return attrs && { only: element.dataset['only'] ?? null, ...attrs };
  },
});

const named = (names: object, name = ''): Attrs | false => Object.hasOwn(names, name) && { name };

const opening = (tag: string, kind: string): NodeSpec => ({
  content: 'inline*',
  toDOM: () => [tag, { 'data-kind': kind }, 0],
});

const special = (kind: string): NodeSpec => ({
  group: 'block',
  content: 'inline*',
  attrs: { only },
  defining: true,
  parseDOM: [{ ...ruleFor(`p[data-kind=${kind}]`), priority: 60 }],
  toDOM: (node) => ['p', { 'data-kind': kind, ...conditionOf(node) }, 0],
});

/** A page as one flat document: a heading starts a section, and the paragraph after a question is its answer. */
export const schema = new Schema({
  nodes: {
    doc: { content: 'title lead block+' },
    paragraph: {
      group: 'block',
      content: 'inline*',
      attrs: { only },
      // A page has no line breaks, so one starts a paragraph.
      parseDOM: [ruleFor('p'), { tag: 'br', closeParent: true }],
      toDOM: (node) => ['p', conditionOf(node), 0],
    },
    title: opening('h1', 'title'),
    lead: opening('p', 'lead'),
    heading: {
      group: 'block',
      content: 'inline*',
      marks: '',
      attrs: { only, id: { default: null } },
      defining: true,
      parseDOM: [ruleFor('h1, h2, h3, h4, h5, h6', ({ dataset }) => ({ id: dataset['id'] ?? null }))],
      toDOM: (node) => ['h2', { 'data-id': node.attrs['id'], ...conditionOf(node) }, 0],
    },
    note: special('note'),
    question: special('question'),
    list: {
      group: 'block',
      content: 'item+',
      attrs: { only, from: { default: null } },
      parseDOM: [ruleFor('ul'), ruleFor('ol', (element) => ({ from: (element as HTMLOListElement).start }))],
      toDOM: (node) => [
        node.attrs['from'] === null ? 'ul' : 'ol',
        { start: node.attrs['from'], ...conditionOf(node) },
        0,
      ],
    },
    item: { content: 'paragraph+', defining: true, parseDOM: [{ tag: 'li' }], toDOM: () => ['li', 0] },
    figure: {
      group: 'block',
      atom: true,
      attrs: { only, name: {} },
      parseDOM: [ruleFor('div[data-figure]', ({ dataset }) => named(FIGURE_NAMES, dataset['figure']))],
      toDOM: (node) => [
        'div',
        { 'data-figure': node.attrs['name'], ...conditionOf(node) },
        FIGURE_NAMES[node.attrs['name'] as PageFigure],
      ],
    },
    text: { group: 'inline' },
    gap: {
      group: 'inline',
      inline: true,
      atom: true,
      attrs: { name: {} },
      parseDOM: [ruleFor('span[data-gap]', ({ dataset }) => named(GAP_NAMES, dataset['gap']))],
      toDOM: ({ attrs }) => ['span', { 'data-gap': attrs['name'] }, GAP_NAMES[attrs['name'] as PageGap]],
    },
  },
  marks: {
    link: {
      attrs: { href: {} },
      inclusive: false,
      parseDOM: [
        ruleFor('a[href]', (element) => {
          const href = readLink(element.getAttribute('href') ?? '');
          return href !== undefined && { href };
        }),
      ],
      toDOM: ({ attrs }) => ['a', { href: attrs['href'], title: attrs['href'] }, 0],
    },
    bold: { parseDOM: [{ tag: 'strong, b' }], toDOM: () => ['strong', 0] },
  },
});

export const { nodes, marks } = schema;
