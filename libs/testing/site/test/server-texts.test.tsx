import { clientOf } from '@pavilion/api-client';
import { type ServerText, useErrorText, useNoticeText } from '@pavilion/app-kit';
import { type ErrorCode, ERRORS, LANGUAGES } from '@pavilion/contract';
import { createTestSite, failure, renderView, type Scenario } from '@pavilion/testing-web';
import { render, screen, waitFor } from '@testing-library/react';
import { SiteProviders } from '@pavilion/shell';
import { EVERY_FEATURE } from './every-feature';
import { LIBRARIES, PLAYER_ERRORS, textsOf } from './texts';

const MOMENT = '2027-01-04T00:00:00.000Z';
const SAMPLES: Record<string, string | number> = {
  period: 'week',
  lapse: 'in_play',
  trouble: 'moved',
  seconds: 778,
  freesAt: MOMENT,
  currency: 'USDT',
  cause: 'amount: Invalid input',
  reason: 'No such payment',
  game: 'Andar Bahar',
  match: 'India v Australia',
  subject: 'India v Australia',
  market: 'Match Odds',
};
const FAULTS =
  /{{|}}|\$t\(|undefined|\bnull\b|NaN|Invalid Date|\d{4}-\d\d-\d\dT|\b(errors|notices|per)\.\w|[A-Z]_[A-Z]|^…?$/;

/** A value for each gap of these texts. */
const paramsFor = (texts: string) =>
  Object.fromEntries(
    [...texts.matchAll(/{{(\w+)(?:, (\w+))?/g)]
      .filter(([, name]) => name !== 'brand')
      .map(([, name = '', format]) => [
        name,
        SAMPLES[name] ?? (format === 'moment' || /At$/.test(name) ? MOMENT : 1250),
      ]),
  );

const english = LIBRARIES.flatMap((library) => textsOf(library, 'en'));
const textsUnder = (key: string) =>
  english
    .filter(([each]) => `${each}.`.startsWith(`${key}.`))
    .map(([, text]) => text)
    .join();
const codesUnder = (group: string) => [
  ...new Set(english.flatMap(([key]) => new RegExp(`^${group}\\.([A-Z_]+)`).exec(key)?.[1] ?? [])),
];

const NOTICES = [
  ...codesUnder('notices').map((code) => ({ code, params: paramsFor(textsUnder(`notices.${code}`)) })),
  // The browser's own refusals.
  ...codesUnder('errors')
    .filter((code) => !(code in ERRORS))
    .map((code) => ({ code, params: paramsFor(textsUnder(`errors.${code}`)) })),
];

// The store freezes whatever a query brings.
const query = clientOf<any, 'Site'>('Site').get('/text/:code' as never) as any;

function Refusal({ code }: { code: string }) {
  const errorText = useErrorText();
  const { error } = query.useQuery({ params: { code } });
  return error ? <li data-code={code}>{errorText(error)}</li> : null;
}

function Notices() {
  const noticeText = useNoticeText();
  const notices: ServerText[] = query.useQuery({ params: { code: 'notices' } }).data ?? [];
  return notices.map((notice) => (
    <li key={notice.code} data-code={notice.code}>
      {Object.values(noticeText({ ...notice, message: 'NOT_TRANSLATED' })).join(' ')}
    </li>
  ));
}

const scenario: Scenario = {
  features: EVERY_FEATURE,
  api: {
    'GET /text/notices': NOTICES,
    'GET /text/:code': async ({ params }) => {
      const code = params.code as ErrorCode;
      const reply = failure(code, paramsFor(ERRORS[code][1]));
      return Response.json({ ...(await reply.json()), message: 'NOT_TRANSLATED' }, reply);
    },
  },
};

async function faultsAmong(container: HTMLElement, count: number) {
  await waitFor(() => expect(container.querySelectorAll('[data-code]')).toHaveLength(count));
  return [...container.querySelectorAll<HTMLElement>('[data-code]')]
    .filter(({ textContent }) => FAULTS.test(textContent))
    .map(({ dataset, textContent }) => `${dataset.code}: ${textContent}`);
}

describe.each(LANGUAGES)('in %s', (language) => {
  it('words every refusal, from the values that its message names', async () => {
    const view = PLAYER_ERRORS.map((code) => <Refusal key={code} code={code} />);
    const { container } = await renderView(view, { ...scenario, language });
    expect(await faultsAmong(container, PLAYER_ERRORS.length)).toEqual([]);
    expect(container.textContent.includes('Invalid input')).toBe(language === 'en');
    expect(container.querySelector('[data-code=RATE_LIMITED]')).toHaveTextContent(/ 13 minut/);
  });

  it('words every notice', async () => {
    const { container } = await renderView(<Notices />, { ...scenario, language });
    expect(await faultsAmong(container, NOTICES.length)).toEqual([]);
  });
});

it('words a limit, whose text holds another text', async () => {
  await renderView(<Refusal code="DEPOSIT_LIMIT_REACHED" />, scenario);
  await screen.findByText(/deposit limit of 1,250.00 a week/);
});

it("never shows the server's English while another feature's texts are fetched", async () => {
  const site = createTestSite({ ...scenario, language: 'fr' });
  await site.ready;
  await site.site.i18n.loadNamespaces('app-kit');
  const seen: string[] = [];
  function Limit() {
    const params = paramsFor(ERRORS.LOSS_LIMIT_REACHED[1]);
    seen.push(useErrorText()({ code: 'LOSS_LIMIT_REACHED', message: 'English', params }));
    return null;
  }
  render(
    <SiteProviders runtime={site}>
      <Limit />
    </SiteProviders>,
  );
  await waitFor(() => expect(seen.at(-1)).toMatch(/par semaine/));
  expect(seen).not.toContain('English');
  site.close();
});

it.each([
  ['a lost connection', () => Promise.reject(new TypeError('Failed to fetch')), /le site est injoignable/],
  [
    "a proxy's page",
    () => new Response('<html>', { status: 502, statusText: 'Bad Gateway' }),
    /l’erreur 502\.$/,
  ],
  ["a hotel's login page", () => new Response('<html>'), /est illisible/],
])("words %s in the player's language", async (_name, handler, text) => {
  await renderView(<Refusal code="any" />, { language: 'fr', api: { 'GET /text/:code': handler } });
  await screen.findByText(text);
});

it("leaves staff's words as they were typed", async () => {
  const reason = '$t(fallback) {{brand}} <b>';
  const notices = [{ code: 'DEPOSIT_DECLINED', params: { amount: 5, reason } }];
  const { container } = await renderView(<Notices />, { ...scenario, api: { 'GET /text/notices': notices } });
  await waitFor(() => expect(container).toHaveTextContent(`Reason: ${reason}`));
});
