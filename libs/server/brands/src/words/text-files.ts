/** Deeper than any of our own texts. */
const MAX_DEPTH = 8;

/** A file's texts by their whole keys, such as `landing.join`. */
export type FlatTexts = Map<string, string>;

function entriesOf(value: unknown, path: string[]): [string, string][] {
  if (typeof value === 'string') return [[path.join('.'), value]];
  if (typeof value !== 'object' || value === null || path.length > MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([name, inner]) => entriesOf(inner, [...path, name]));
}

export const flatten = (json: unknown): FlatTexts => new Map(entriesOf(json, []));

type Group = { [name: string]: string | Group };
const emptyGroup = (): Group => Object.create(null) as Group;

/** In order, so that the same texts make the same file. A template's keys are sentences, and do not nest. */
export function writeTexts(namespace: string, texts: FlatTexts): string {
  const root = emptyGroup();
  for (const [key, text] of [...texts].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const names = namespace.startsWith('page-') ? [key] : key.split('.');
    let group = root;
    for (const name of names.slice(0, -1)) {
      const inner = group[name];
      group = typeof inner === 'object' ? inner : (group[name] = emptyGroup());
    }
    group[names.at(-1) ?? ''] = text;
  }
  return JSON.stringify(root);
}
