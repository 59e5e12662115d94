const BULLET = /^[•·▪◦‣§o*–-]$|^\p{Co}$/u;
const NUMBER = /^(\d{1,3})[.)]$/;
const BOLD = /font-weight:\s*(bold|[6-9]00)/i;

const styleOf = (element: Element): string => element.getAttribute('data-style') ?? '';

/** Turns an element into an item of the list before it, or of a new one where the kind or the numbering breaks. */
function intoList(place: Element, content: Element, number: number | undefined): void {
  const document = place.ownerDocument;
  const before = place.previousElementSibling as HTMLOListElement | null;
  const continues =
    before?.hasAttribute('data-made') &&
    (number === undefined
      ? before.tagName === 'UL'
      : before.tagName === 'OL' && before.start + before.children.length === number);
  const list = continues && before ? before : document.createElement(number === undefined ? 'ul' : 'ol');
  if (list !== before) {
    list.setAttribute('data-made', '');
    if (number !== undefined) list.setAttribute('start', String(number));
    place.before(list);
  }
  list.appendChild(document.createElement('li')).append(...content.childNodes);
}

/** A page's lists have one level. Items keep their numbers, since a contract refers to its clauses by them. */
function flattenLists(body: HTMLElement): void {
  for (const list of [...body.querySelectorAll('ul, ol')].filter(
    (each) => !each.parentElement?.closest('ul, ol'),
  )) {
    const items = [...list.querySelectorAll('li')].map((item) => {
      const parent = item.parentElement as HTMLOListElement;
      const place = [...parent.children].filter(({ tagName }) => tagName === 'LI').indexOf(item);
      return { item, number: parent.tagName === 'OL' ? Math.max(parent.start, 0) + place : undefined };
    });
    for (const inner of list.querySelectorAll('ul, ol')) inner.remove();
    for (const { item, number } of items) intoList(list, item, number);
    list.remove();
  }
}

/** A marker such as "1.2" or "(a)" is no list's, and stays as words. */
function listByMarker(paragraph: Element, marker: string): void {
  const [, digits] = NUMBER.exec(marker) ?? [];
  if (paragraph.tagName !== 'P' || !(digits || BULLET.test(marker))) return paragraph.prepend(`${marker} `);
  intoList(paragraph, paragraph, digits ? Number(digits) : undefined);
  paragraph.remove();
}

/** Word writes a list as paragraphs, each with its bullet or number as hidden text. */
function readWordLists(body: HTMLElement): void {
  for (const span of body.querySelectorAll('[data-style]')) {
    const paragraph = /mso-list:\s*ignore/i.test(styleOf(span)) && span.closest('p, h1, h2, h3, h4, h5, h6');
    if (!paragraph) continue;
    span.remove();
    listByMarker(paragraph, span.textContent.trim());
  }
}

/** Google Docs wraps everything in a `b` that is not bold, and marks what is by a style. */
function readWeights(body: HTMLElement): void {
  for (const element of body.querySelectorAll('b[data-style], span[data-style]')) {
    if (/font-weight:\s*(normal|400)/i.test(styleOf(element))) element.replaceWith(...element.childNodes);
    else if (BOLD.test(styleOf(element))) {
      const bold = body.ownerDocument.createElement('strong');
      bold.append(...element.childNodes);
      element.append(bold);
    }
  }
}

/** A page has no tables, so each row becomes a paragraph. */
function readTables(body: HTMLElement): void {
  for (const row of [...body.querySelectorAll('tr')].filter(({ cells }) => cells.length > 1)) {
    const cells = [...row.cells].map(({ textContent }) => textContent.trim()).filter(Boolean);
    row.replaceChildren(
      Object.assign(body.ownerDocument.createElement('td'), { textContent: cells.join(' – ') }),
    );
  }
}

/** What Word, Google Docs or a web page put on the clipboard, as plain paragraphs, headings and lists. */
export function tidyPastedHtml(html: string): string {
  // The console's security policy refuses styles even in a document that is only parsed.
  const styleless = html
    .replace(/<style\b[^]*?<\/style>/gi, '')
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replace(/(\s)style\s*=/i, '$1data-style='));
  if (html.includes('data-pm-slice')) return styleless;
  const { body } = new DOMParser().parseFromString(styleless, 'text/html');
  for (const step of [flattenLists, readWordLists, readWeights, readTables]) step(body);
  for (const paragraph of body.querySelectorAll('p')) if (!paragraph.textContent.trim()) paragraph.remove();
  return body.innerHTML;
}

/** Each line is a paragraph, or an item if it starts with a bullet or a number. */
export function readPastedText(text: string): HTMLElement {
  const body = document.createElement('div');
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  for (const line of lines) {
    const [, marker = '', rest] = /^\s*(\S+)\s+(.*)/.exec(line) ?? [];
    // In Italian and Spanish, "o" is a word.
    const isItem =
      lines.length > 1 && (NUMBER.test(marker) || (BULLET.test(marker) && !'o§'.includes(marker)));
    const paragraph = body.appendChild(
      Object.assign(document.createElement('p'), { textContent: isItem ? rest : line }),
    );
    if (isItem) listByMarker(paragraph, marker);
  }
  return body;
}
