import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ArticleId, LANGUAGES } from '@pavilion/contract';
import { OTP_DIGITS, OTP_LIFE_MINUTES, OTP_MAX_TRIES } from '@pavilion/contract/accounts';
import { setLanguage } from '@pavilion/session';
import { failure, renderSite, renderView, type Scenario } from '@pavilion/testing-web';
import { act, cleanup, screen } from '@testing-library/react';
import { contentFeature, createContentFeature, type PageText } from '../src';
import { ArticlePage } from '../src/article/article-page';

const TEXTS = join(__dirname, '../src/texts');
const IDS = readdirSync(join(TEXTS, 'en')).map((file) => file.replace('.json', '') as ArticleId);
const sourceOf = (language: string, id: string) => readFileSync(join(TEXTS, language, `${id}.json`), 'utf8');

const rules = (fancyRain: string, fancyPenaltyRuns: string) => ({
  'GET /app/rules': { fancyRain, fancyPenaltyRuns },
});

async function show(id: ArticleId, scenario: Scenario = {}) {
  const view = <ArticlePage id={id} options={{}} />;
  const { container } = await renderView(view, {
    features: [contentFeature],
    api: rules('void', 'counted'),
    ...scenario,
  });
  await screen.findByRole('heading', { level: 1 });
  return container;
}

const figuresIn = (sectionId: string) =>
  [...document.querySelectorAll(`#${sectionId} tbody tr`)].map((row) =>
    [...row.querySelectorAll('td > div')].slice(1).map((cell) => cell.textContent),
  );

describe.each(IDS)('%s', (id) => {
  /** A text with its words left out: names, gaps, link targets and marks remain. */
  const outlineIn = (language: string) =>
    JSON.parse(sourceOf(language, id), (key, value) =>
      typeof value === 'string' && !['id', 'only', 'figure'].includes(key)
        ? [value.trim() !== '', ...(value.match(/{{\w+}}|\]\(.+?\)|\*\*/g) ?? []).sort()]
        : value,
    );

  it('says the same things in every language', () => {
    for (const language of LANGUAGES)
      expect(JSON.stringify(outlineIn(language))).toBe(JSON.stringify(outlineIn('en')));
  });

  it('links only to sections that exist', () => {
    const anchors = [...sourceOf('en', id).matchAll(/\]\(\/(\w+)#([\w-]+)\)/g)];
    const broken = anchors.filter(([, page, anchor]) => !sourceOf('en', page!).includes(`"id": "${anchor}"`));
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  const languages = process.env.PAVILION_FULL ? LANGUAGES : [LANGUAGES[IDS.indexOf(id) % LANGUAGES.length]!];
  it.each(languages)("shows the brand's name and no gap or mark in %s", async (language) => {
    const page = await show(id, { language, brand: { name: 'Ten [to] **One**' } });
    const text = page.textContent.replaceAll('Ten [to] **One**', 'BRAND');
    expect(text).toContain('BRAND');
    expect(text).toContain(JSON.parse(sourceOf(language, id)).sections[0].title);
    expect(text).not.toMatch(/{{|\*\*|\]\(|undefined|NaN/);
  });
});

it("elides before the brand's name on every French page", async () => {
  let texts = '';
  for (const id of IDS) {
    texts += (await show(id, { language: 'fr', brand: { name: 'Ember' } })).textContent;
    cleanup();
  }
  expect(texts).toContain('d’Ember');
  expect(texts).not.toMatch(/(\bde|que)\sEmber|{{/i);
});

describe('the rules page', () => {
  it('works its examples out', async () => {
    const page = await show('gamesrule');
    expect(figuresIn('exposure')).toEqual([
      ['+200.00', '-100.00', '100.00'],
      ['-200.00', '+100.00', '200.00'],
      ['+100.00', '0.00', '0.00'],
      ['+200.00', '-100.00', '100.00'],
    ]);
    expect(figuresIn('commission')).toEqual([
      ['+300.00', '15.00', '+285.00'],
      ['+200.00', '10.00', '+190.00'],
      ['-100.00', '0.00', '-100.00'],
    ]);
    expect(figuresIn('dead-heat').map(([result]) => result)).toEqual(['+100.00', '-25.00', '-100.00']);
    expect(page).toHaveTextContent(
      'The other 20.00 waits at 2.50. If the team wins, the matched part makes 121.20',
    );

    const bands = [...page.querySelectorAll('#prices li')].map((band) => band.textContent);
    expect(bands).toHaveLength(10);
    expect([bands[0], bands[2], bands[9]]).toEqual([
      '1.01 – 2 steps of 0.01',
      '3 – 4 steps of 0.05',
      '100 – 1,000 steps of 10',
    ]);
  });

  it.each([
    ['void', 'counted', /early end, is void\..*Penalty runs count\./],
    ['settle', 'ignored', /early end, is settled at the runs made so far.*Penalty runs do not count/],
  ])('states the fancy settings %s and %s, and no other', async (rain, penaltyRuns, expected) => {
    const page = await show('gamesrule', { api: rules(rain, penaltyRuns) });
    expect(await screen.findAllByText(/Penalty runs/)).toHaveLength(1);
    expect(screen.getAllByText(/cut short/)).toHaveLength(1);
    expect(page).toHaveTextContent(expected);
  });

  it('states no fancy setting that it could not load', async () => {
    const page = await show('gamesrule', { api: { 'GET /app/rules': failure('NOT_FOUND') } });
    await screen.findByRole('button', { name: 'Try again' });
    expect(page).not.toHaveTextContent(/cut short|Penalty runs count/);
  });

  it('gives the delays, and says what decides a tie and a disallowed goal', async () => {
    expect(await show('gamesrule')).toHaveTextContent(
      /5 seconds in cricket.*3 seconds in tennis.*its own result decides, a tie included.*then disallowed stand/,
    );
  });

  it("uses the brand's commission, currency and stake limits", async () => {
    const brand = { commissionBps: 700, minStake: 2, maxStake: 50, currency: 'EUR' };
    const page = await show('gamesrule', { brand });
    expect(page).toHaveTextContent('A stake runs from €2.00 to €50.00');
    expect(page).toHaveTextContent('Commission is 7% of your net winnings');
    expect(figuresIn('commission').map(([, commission]) => commission)).toEqual(['€10.50', '€7.00', '€0.00']);
  });
});

it.each([
  ['a play-money brand', {}, true, true],
  ['a strict one', { protectionProfile: 'strict' }, true, false],
  ['a real-money one', { moneyMode: 'real', currency: 'EUR' }, false, false],
] as const)('tells %s only what is true of it', async (_name, brand, isPlay, hasDemo) => {
  const { textContent } = await show('help', { brand });
  expect([textContent.includes('play money'), textContent.includes('demo')]).toEqual([isPlay, hasDemo]);
});

it('says nothing of the exchange for a brand without it, and links to no page that it lacks', async () => {
  const page = await show('help', { brand: { features: ['auth', 'content'] } });
  expect(page).not.toHaveTextContent(/commission|unmatched|two-factor/i);
  expect(page).toHaveTextContent('Ask for a code');
  expect(page.querySelector('a[href="/forgot-password"]')).toBeNull();
  expect(page.querySelector('a[href="/responsiblegame#help"]')).not.toBeNull();
});

it('the help page spells out the limits of a code that the server applies', () => {
  expect(sourceOf('en', 'help')).toMatch(/six-digit code.*for 10 minutes.*five wrong tries/s);
  expect([OTP_DIGITS, OTP_LIFE_MINUTES, OTP_MAX_TRIES]).toEqual([6, 10, 5]);
});

it('the privacy page says what signing out clears, and what it keeps', async () => {
  const page = await show('privacypolicy', { signedIn: true });
  expect(page).toHaveTextContent(/stores your session[^.]*\.[^.]*\. Signing out clears all of that/);
  expect(page).toHaveTextContent('Your language and theme stay after you sign out.');
  expect(page.textContent.match(/language and theme|language, theme/g)).toHaveLength(1);
});

describe('a brand', () => {
  const own = (title: string, text: string) => async (): Promise<{ default: PageText }> => ({
    default: { title, lead: 'By {{brand}}', sections: [{ id: 'one', title: 'One', body: [text] }] },
  });
  const features = [
    createContentFeature({
      pages: {
        terms: {
          en: own('House terms', 'We take {{commission}}. <b>Really</b>. [Click](javascript:alert)'),
          fr: own('Nos conditions', 'Nous prenons {{commission}}.'),
        },
      },
      helpOrganisations: [
        { name: 'Local Line', country: 'ie', url: 'https://example.org', phone: '1800 000 000' },
      ],
    }),
  ];

  it('replaces a page, in English where it gives no translation', async () => {
    const { store } = await renderSite({ features, route: '/terms' });
    await screen.findByRole('heading', { level: 1, name: 'House terms' });
    expect(screen.getByRole('main')).toHaveTextContent(/By Sample.*We take 5%. <b>Really<\/b>. Click/);
    expect(screen.queryByRole('link', { name: 'Click' })).toBeNull();

    await act(async () => store.dispatch(setLanguage('fr')));
    await screen.findByRole('heading', { level: 1, name: 'Nos conditions' });
    await act(async () => store.dispatch(setLanguage('it')));
    const heading = await screen.findByRole('heading', { level: 1, name: 'House terms' });
    expect(heading.closest('[lang]')).toHaveAttribute('lang', 'en');
  });

  const page = (title: string, ...body: PageText['sections'][0]['body']): PageText => ({
    title,
    lead: '',
    sections: [{ id: 'one', title: '', body }],
  });
  const files = {
    '/it.json': page('Condizioni', {
      list: ['**Vedi [aiuto](/help)**', '\\*\\*\\{\\{brand}} $t(x)'],
      from: 3,
    }),
    '/de.json': page('Bedingungen'),
    '/de-help.json': { Help: 'Hilfe', constructor: 'x' },
  };
  const brand = { languages: ['en', 'it', 'de', 'es'], defaultLanguage: 'it' };

  it.each([
    ['es', { de: '/de.json', it: '/it.json' }, 'Condizioni'],
    ['en', { de: '/de.json' }, 'Bedingungen'],
  ])('never shows the template of a replaced page in %s', async (language, terms, title) => {
    const shown = await show('terms', { language, files, brand: { ...brand, pages: { terms } } });
    expect(shown.querySelector('h1')).toHaveTextContent(title);
  });

  it('has a page in its definition, which wins over one in its code and keeps plain words plain', async () => {
    await renderSite({ features, files, route: '/terms', brand: { pages: { terms: { en: '/it.json' } } } });
    expect((await screen.findByRole('link', { name: 'aiuto' })).closest('ol')).toHaveAttribute('start', '3');
    expect(screen.getByText('**{{brand}} $t(x)')).toBeInTheDocument();
  });

  it('shows an error, and not the template, if its own page cannot be fetched', async () => {
    const logged = jest.spyOn(console, 'error').mockImplementation();
    await renderSite({ features, route: '/help', brand: { pages: { help: { en: '/lost.json' } } } });
    expect(await screen.findByRole('button', { name: /Reload|Try again/ })).toBeInTheDocument();
    expect(screen.getByRole('main')).not.toHaveTextContent('Quick answers');
    logged.mockRestore();
  });

  it('translates a template in part, and its default language fills the rest', async () => {
    const texts = { de: { 'page-help': '/de-help.json' } };
    const shown = await show('help', { language: 'de', files, brand: { ...brand, texts } });
    expect(shown.querySelector('h1')).toHaveTextContent('Hilfe');
    expect(shown).toHaveTextContent(JSON.parse(sourceOf('it', 'help')).sections[0].title);
  });

  it('replaces the help organisations, and keeps the rest of that page', async () => {
    await renderSite({ features, route: '/responsiblegame' });
    expect(await screen.findByRole('link', { name: '1800 000 000' })).toHaveAttribute(
      'href',
      'tel:1800000000',
    );
    expect(screen.getByRole('main')).toHaveTextContent(/Signs to look for.*IrelandLocal Line/);
    expect(screen.queryByText('GamCare')).toBeNull();
  });
});
