/** A stretch of a page's text that looks the same throughout. */
export interface Span {
  /** Words, or what stands between a gap's braces. */
  text: string;
  isGap?: boolean;
  isBold?: boolean;
  link?: string;
}

/** A path on the site, or an address that a page may lead to. */
export const PAGE_LINK = /^(\/(?!\/)|https:\/\/|mailto:|tel:)[^\s\\()\p{Cc}]{0,500}$/u;

const ESCAPE = String.raw`\\([\\*[\]{])`;
const BOLD = String.raw`\*\*((?:\\.|[^\\])+?)\*\*`;
const LINK = String.raw`\[((?:\\.|[^\\[\]])+)\]\(([^)\s]{1,510})\)`;
const GAP = String.raw`\{\{([^{}]+)\}\}`;
const MARKS = new RegExp([ESCAPE, BOLD, LINK, GAP].join('|'), 'g');

/** Reads `**bold**`, `[a link](/path)` and `{{gaps}}`. A backslash makes the next `\`, `*`, `[`, `]` or `{` plain. */
export function readRichText(text: string, look: Omit<Span, 'text'> = {}): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const { 0: whole, 1: escaped, 2: bold, 3: words, 4: link, 5: gap, index } of text.matchAll(MARKS)) {
    spans.push({ ...look, text: text.slice(end, index) + (escaped ?? '') });
    if (bold) spans.push(...readRichText(bold, { ...look, isBold: true }));
    if (words) spans.push(...readRichText(words, { ...look, link }));
    if (gap) spans.push({ ...look, text: gap, isGap: true });
    end = index + whole.length;
  }
  return [...spans, { ...look, text: text.slice(end) }].filter((span) => span.text);
}

/** Neighbours that agree in this. */
export function runsOf(spans: readonly Span[], look: 'isBold' | 'link'): [Span, ...Span[]][] {
  const runs: [Span, ...Span[]][] = [];
  for (const span of spans) {
    const run = runs.at(-1);
    if (run && run[0][look] === span[look]) run.push(span);
    else runs.push([span]);
  }
  return runs;
}

const writePlain = (spans: readonly Span[]): string =>
  spans.map(({ text, isGap }) => (isGap ? `{{${text}}}` : text.replace(/[\\*[\]{]/g, '\\$&'))).join('');

const writeLinks = (spans: readonly Span[]): string =>
  runsOf(spans, 'link')
    .map((run) =>
      run[0].link ? `[${writePlain(run)}](${run[0].link.replaceAll('*', '%2A')})` : writePlain(run),
    )
    .join('');

/** What `readRichText` reads back the same, whatever the words hold. */
export const writeRichText = (spans: readonly Span[]): string =>
  runsOf(spans, 'isBold')
    .map((run) => (run[0].isBold ? `**${writeLinks(run)}**` : writeLinks(run)))
    .join('');
