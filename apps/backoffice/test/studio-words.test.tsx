import { readdirSync, readFileSync } from 'node:fs';
import { type PageText, readRichText } from '@pavilion/contract/site';
import { pageTextSchema } from '@pavilion/contract/site/schemas';
import { failure } from '@pavilion/testing-web';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import type { Editor } from '../src/areas/studio/editor';
import { LanguagesTab } from '../src/areas/studio/languages/languages-tab';
import { readLanguage } from '../src/areas/studio/languages/read-language';
import { createView } from '../src/areas/studio/words/document/create-view';
import { readLink } from '../src/areas/studio/words/document/read-link';
import { toDocument } from '../src/areas/studio/words/document/to-document';
import { toPage } from '../src/areas/studio/words/document/to-page';
import { WordsTab } from '../src/areas/studio/words/words-tab';
import { press, type } from './render-console';
import { renderTab } from './render-tab';
import { mockWords, TEMPLATE } from './words-fixtures';

// jsdom lays nothing out, and the editor asks where its cursor is.
beforeAll(() => {
  Range.prototype.getClientRects = () => [] as never;
  Range.prototype.getBoundingClientRect = () => document.body.getBoundingClientRect();
  window.scrollBy = () => undefined;
});

const paste = (target: Element, kind: string, data: string) =>
  fireEvent.paste(target, { clipboardData: { getData: (wanted: string) => (wanted === kind ? data : '') } });

it('every template comes out of the editor as it went in', () => {
  const folder = 'libs/web/content/src/texts';
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.json'),
  );
  expect(files).toHaveLength(28);
  for (const page of [
    TEMPLATE,
    ...files.map((file) => JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'))),
  ]) {
    expect(toPage(toDocument(page))).toEqual(page);
    expect(pageTextSchema.safeParse(page).error).toBeUndefined();
  }
});

describe('what is pasted in a blank page', () => {
  function pasted(kind: string, data: string): PageText {
    const view = createView(
      document.createElement('div'),
      { title: '', lead: '', sections: [] },
      {},
      () => undefined,
    );
    paste(view.dom, kind, data);
    const page = toPage(view.state.doc);
    view.destroy();
    return pageTextSchema.parse(page);
  }
  const wordItem = (marker: string, text: string) =>
    `<p class=MsoListParagraph style='mso-list:l0 level1'><![if !supportLists]><span\nstyle='mso-list:Ignore'>${marker}<span>&nbsp; </span></span><![endif]>${text}<o:p></o:p></p>`;

  it.each([
    [
      'Word',
      'text/html',
      `<style>p{margin:0}</style><h1>Però</h1>${wordItem('·', 'A')}${wordItem('o', '<b>B</b>')}<p>&nbsp;</p>${wordItem('4.', 'C')}${wordItem('4.1', 'D')}`,
      { id: 's-pero', title: 'Però', body: [['A', '**B**'], { list: ['C'], from: 4 }, '4.1 D'] },
    ],
    [
      'Google Docs',
      'text/html',
      '<b style="font-weight:normal"><p><span style="font-weight:700">A</span> b</p><p>C</p></b>',
      { body: ['**A** b', 'C'] },
    ],
    [
      'a web page',
      'text/html',
      '<ol><li>A<ul><li>a</li></ul></li><li><a href="javascript:go()">B</a></li></ol><table><tr><td>C</td><td>D</td></tr></table><script>go()</script>',
      { body: [{ list: ['A'], from: 1 }, ['a'], { list: ['B'], from: 2 }, 'C – D'] },
    ],
    [
      'plain text',
      'text/plain',
      'o questo\r\n\r\n• A\r\n• B\r\n1) C',
      { body: ['o questo', ['A', 'B'], { list: ['C'], from: 1 }] },
    ],
  ])('keeps the paragraphs and lists of %s', (_name, kind, data, section) =>
    expect(pasted(kind, data).sections).toMatchObject([section]),
  );

  it('stays words, even where it looks like a mark', () => {
    const words = '**a** [b](/c) {{brand}} \\ <i>';
    const spans = readRichText(pasted('text/plain', words).title);
    expect(spans.map(({ text }) => text).join('')).toBe(words);
    expect(spans.filter((span) => span.isBold || span.isGap || span.link)).toEqual([]);
  });
});

it.each([
  [' www.Lido.it/a b ', 'https://www.Lido.it/a%20b'],
  ['HTTP://lido.it', 'https://lido.it'],
  ['info@lido.it', 'mailto:info@lido.it'],
  ['+39 (02) 123-456', 'tel:+3902123456'],
  ['/help#start', '/help#start'],
  ['javascript:go()', undefined],
])('reads the link %s', (typed, link) => expect(readLink(typed)).toBe(link));

it.each([
  [' german', { tag: 'de' }],
  ['Türkçe', { tag: 'tr' }],
  ['PT_br', { tag: 'pt-BR' }],
  ['Urdu', { problem: expect.stringContaining('right to left') }],
  ['xx', { problem: expect.stringContaining('name or its code') }],
])('reads the language %s', (typed, read) => expect(readLanguage(typed)).toEqual(read));

describe('a page', () => {
  const FIRST = '/api/brand-files/0.json';
  const SLOW = { timeout: 10_000 };

  async function open(api = {}) {
    const words = mockWords();
    let editor: Editor;
    const Tab = (props: { editor: Editor }) => <WordsTab editor={(editor = props.editor)} />;
    const tab = renderTab(Tab, { brand: { pages: { terms: { en: FIRST } } }, api: { ...words.api, ...api } });
    await press(/^Terms and conditions/);
    const box = () => screen.findByRole('textbox', { name: 'Terms and conditions in English' });
    await box();
    const savedTitle = async () => words.pages.get((await tab.saved()).pages!.terms!['en']!)!.title;
    return { ...words, ...tab, box, savedTitle, editor: () => editor };
  }

  it('is saved as it is typed, in an editor that stays as it is', async () => {
    const { box, savedTitle, show } = await open();
    expect(show).toHaveBeenCalledWith({ path: '/terms', language: 'en' });
    const element = await box();
    paste(element, 'text/plain', 'Our ');
    await waitFor(async () => expect(await savedTitle()).toBe('Our Terms and Conditions'), SLOW);
    expect(await box()).toBe(element);
  });

  it('that cannot be stored is kept, holds back publishing, and can be given up', async () => {
    const { box, editor } = await open({
      'POST /admin/brands/north/pages': failure('INVALID_REQUEST', { cause: 'no' }),
    });
    paste(await box(), 'text/plain', 'Our ');
    await waitFor(() => expect(editor().problemAt('pages')).toBeDefined(), SLOW);
    expect(sessionStorage.getItem('studio-pages:admin:north')).toContain('Our Terms');
    act(() => editor().set('pages', editor().brand.pages));
    await waitFor(async () => expect(await box()).not.toHaveTextContent('Our Terms'));
  });

  it("follows a colleague's change, and asks first if something is typed", async () => {
    const { box, editor, store, savedTitle } = await open();
    const change = (title: string) =>
      act(() =>
        editor().set('pages', { terms: { en: store({ body: { page: { ...TEMPLATE, title } } }).address } }),
      );
    change('Second');
    await waitFor(async () => expect(await box()).toHaveTextContent('Second'));

    paste(await box(), 'text/plain', 'My ');
    change('Third');
    await press('Keep mine');
    await waitFor(async () => expect(await savedTitle()).toBe('My Second'), SLOW);
  });
});

it('a language is offered once its file is in, and its texts can be reworded', async () => {
  const { saved, container, api } = renderTab(LanguagesTab, {
    brand: { languages: ['it'] },
    api: mockWords().api,
  });
  type('Language to add', 'Deutsch');
  await press('Add language');
  expect(screen.getByLabelText(/Offered to players/)).toBeDisabled();
  fireEvent.change(container.querySelector('input[type=file]')!, {
    target: { files: [new File(['x'], 'de.po')] },
  });
  await screen.findByText('{{player}} is missing.');
  expect(await saved()).toMatchObject({
    languages: ['it', 'de'],
    texts: { de: { casino: '/api/brand-files/uploaded.json' } },
  });

  type('Featured', 'Empfohlen');
  fireEvent.blur(screen.getByLabelText('Featured'));
  await waitFor(async () =>
    expect((await saved()).texts).toEqual({ de: { casino: '/api/brand-files/reworded.json' } }),
  );
  expect(api.calls('POST /admin/brands/north/texts')).toMatchObject([
    {
      body: {
        id: 'casino:featured',
        forms: ['Empfohlen'],
        files: { casino: '/api/brand-files/uploaded.json' },
      },
    },
  ]);

  await press('All languages');
  type('Language to add', 'English');
  await press('Add language');
  expect(await saved()).toMatchObject({ languages: ['it', 'de', 'en'], defaultLanguage: 'it' });
});
