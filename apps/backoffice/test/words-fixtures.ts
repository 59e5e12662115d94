import type { PageText } from '@pavilion/contract/site';
import type { LanguageReport, TextRow } from '@pavilion/contract/studio';
import type { ApiCall, ApiHandlers } from '@pavilion/testing-web';

export const TEMPLATE: PageText = {
  title: 'Terms and Conditions',
  lead: 'The agreement between you and {{brand}}.',
  sections: [
    {
      id: 'agreement',
      title: 'This agreement',
      body: [
        'You accept **these terms** and the [games rules](/gamesrule).',
        { only: 'play', note: '{{brand}} runs on play money.' },
        ['One account each.', 'Stakes run from {{minStake}}.'],
        { list: ['Open an account.', 'Verify it.'], from: 3 },
      ],
    },
    {
      id: 'bets',
      title: 'Bets',
      only: 'exchange',
      body: [
        { only: 'demo', question: 'Can I try first?', text: 'Yes, in the demo.' },
        { figure: 'keyFigures' },
      ],
    },
  ],
};

const row = (id: string, english: string, forms: string[], more: Partial<TextRow> = {}): TextRow => ({
  id,
  area: 'Casino',
  english,
  forms,
  state: 'own',
  formLabels: [],
  notes: [],
  ...more,
});

const ROWS = [
  row('casino:all', 'All games', ['Alle Spiele']),
  row('casino:count', '{{count}} games', ['{{count}} Spiel', '{{count}} Spiele'], {
    formLabels: ['For 1', 'For 0, 2, 3, 4, 5…'],
    notes: ['{{count}} becomes how many there are. Keep it as it is.'],
  }),
  row('casino:featured', 'Featured', ['Featured'], { state: 'missing' }),
];

const coverage = { total: 2400, own: 2398, missing: 2 };
const ours = { total: 2400, own: 0, missing: 0 };

const REPORT: LanguageReport = {
  files: { casino: '/api/brand-files/uploaded.json' },
  taken: 2398,
  unknown: 0,
  refused: [{ id: 'casino:staked', english: '{{player}} staked', reason: '{{player}} is missing.' }],
  missing: [{ id: 'casino:featured', english: 'Featured', reason: 'It is not translated.' }],
  coverage,
};

/** The routes of the Words and Languages tabs. `pages` is what has been stored, by address. */
export function mockWords() {
  const pages = new Map([['/api/brand-files/0.json', TEMPLATE]]);
  function store({ body }: Pick<ApiCall, 'body'>) {
    const address = `/api/brand-files/${pages.size}.json`;
    pages.set(address, (body as { page: PageText }).page);
    return { address };
  }
  const api: ApiHandlers = {
    'GET /admin/brands/north/page-template': TEMPLATE,
    'GET /admin/brands/north/pages': ({ query }: ApiCall) => pages.get(query['address']!),
    'POST /admin/brands/north/pages': store,
    'GET /admin/brands/north/text-coverage': { en: ours, fr: ours, it: ours, es: ours, de: coverage },
    'GET /admin/brands/north/texts': { items: ROWS, nextCursor: null },
    'POST /admin/brands/north/texts': { files: { casino: '/api/brand-files/reworded.json' } },
    'POST /admin/brands/north/language-files': REPORT,
  };
  return { api, pages, store };
}
