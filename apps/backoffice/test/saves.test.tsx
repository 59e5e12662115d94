import { failure } from '@pavilion/testing-web';
import { act, screen, waitFor } from '@testing-library/react';
import { AnnouncementsCard } from '../src/areas/brands/announcements-card';
import { BannersCard } from '../src/areas/brands/banners-card';
import { SiteCard } from '../src/areas/brands/site-card';
import { PositionButton } from '../src/areas/games/game-controls';
import { GatewayPanel } from '../src/areas/gateways/gateway-panel';
import { AdjustPanel } from '../src/areas/players/adjust-panel';
import { TermsPanel } from '../src/areas/referrals/terms-panel';
import { SearchField, useGet, useSearch } from '../src/kit';
import { press, renderInConsole, type } from './render-console';
import { STORY_PLAYER } from './story-player';

const SAVE = 'POST /admin/*';
const note = (en: string) => ({ id: en, text: { en } });
const banner = (en: string) => ({ id: en, order: 1, image: '/a.webp', link: null, title: { en }, text: {} });
const BRAND = {
  id: 'north',
  name: 'North',
  languages: ['en', 'de'],
  overrides: { title: 'Old', logoUrl: null, otpRequired: null, emailRequired: null },
  defaults: { otpRequired: true, emailRequired: false },
  announcements: [note('First')],
  banners: [banner('A'), banner('B')],
  bannersRevision: 'one',
};

afterEach(() => jest.useRealTimers());

/** The first save finds that a colleague has changed the brand to `current`. */
function editBrand(Card, current: object) {
  const { api } = renderInConsole(<Card brand={BRAND} />, {
    [SAVE]: () =>
      api.calls().length === 1
        ? failure('CHANGED_MEANWHILE', { current: JSON.stringify({ ...BRAND, ...current }) })
        : {},
  });
  return async () => {
    await waitFor(() => expect(api.calls()).toHaveLength(2));
    return api.calls()[1]!.body;
  };
}

test("a refused form keeps the typing, takes in the colleague's change and names the clash", async () => {
  const overrides = { ...BRAND.overrides, title: 'Theirs', emailRequired: true };
  const secondSave = editBrand(SiteCard, { overrides });
  type('Title', 'Mine');
  await press('Save settings');
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Title is now “Theirs”. Yours would replace it.',
  );
  await waitFor(() => expect(screen.getByLabelText(/Ask for an email address/)).toBeChecked());
  expect(screen.getByLabelText('Title')).toHaveValue('Mine');
  await press('Save settings');
  expect(await secondSave()).toMatchObject({ title: 'Mine', emailRequired: true, seen: { overrides } });
});

test("an edited announcement keeps a colleague's new one", async () => {
  const secondSave = editBrand(AnnouncementsCard, { announcements: [note('Theirs'), note('First')] });
  await press('Edit');
  type('English', 'Mine');
  await press('Publish');
  expect(await secondSave()).toMatchObject({
    announcements: [{ text: { en: 'Theirs' } }, { text: { en: 'Mine' } }],
  });
});

test('an announcement that a colleague has rewritten is not overwritten', async () => {
  const secondSave = editBrand(AnnouncementsCard, { announcements: [note('Theirs')] });
  await press('Edit');
  type('English', 'Mine');
  await press('Publish');
  expect(await screen.findByRole('alert')).toHaveTextContent('Publish again to add yours as a new one.');
  await press('Publish');
  expect((await secondSave()).announcements.at(-1)).toEqual({ text: { en: 'Mine' } });
});

test("a banner is moved within a colleague's list", async () => {
  const secondSave = editBrand(BannersCard, { banners: ['C', 'A', 'B'].map(banner), bannersRevision: 'two' });
  await press('Move A later');
  expect(await secondSave()).toEqual({
    banners: ['C', 'B', 'A'].map(banner),
    seen: { bannersRevision: 'two' },
  });
});

test.each([
  ['settings', SiteCard, undefined, 'Title', 'Save settings'],
  ['announcements', AnnouncementsCard, 'New announcement', 'English', 'Publish'],
])(
  'after every reply to a save of %s is lost, the next press is the same request',
  async (_what, Card, opener, label, save) => {
    let brand = BRAND;
    function Live() {
      const [read] = useGet('/admin/brands').data ?? [];
      return read && <Card brand={read} />;
    }
    const { api } = renderInConsole(<Live />, {
      'GET /admin/brands': () => [brand],
      [SAVE]() {
        brand = {
          ...BRAND,
          overrides: { ...BRAND.overrides, title: 'Mine' },
          announcements: [note('First'), note('Mine')],
        };
        return Promise.reject(new Error('offline'));
      },
    });
    if (opener) await press(opener);
    await screen.findByLabelText(label);
    type(label, 'Mine');
    jest.useFakeTimers();
    await press(save);
    await act(() => jest.advanceTimersByTimeAsync(10_000));
    api.on({ [SAVE]: {} });
    await press(save);
    await act(() => jest.advanceTimersByTimeAsync(100));

    const sent = api.calls(SAVE).map(({ body, headers }) => [body, headers['Idempotency-Key']]);
    expect(sent).toEqual(Array(5).fill([sent[0]![0], expect.any(String)]));
    expect(new Set(sent.map(([, key]) => key)).size).toBe(1);
    expect(screen.queryByRole('alert')).toBeNull();
  },
);

describe('digits of any script', () => {
  const onClose = () => undefined;
  const limits = { minDeposit: 1, maxDeposit: 9, minWithdrawal: 1, maxWithdrawal: 9 };
  const gateway = {
    ...limits,
    code: 'm_paytm',
    rate: 1,
    takesDeposits: true,
    paysWithdrawals: true,
    accountName: '',
    account: '',
  };
  const standardDeal = { sharePercent: 25, fee: 10, carriesOver: true };
  const terms = {
    reward: 1,
    minDeposit: 1,
    minStake: 1,
    days: 1,
    paysRewards: true,
    takesAffiliates: true,
    standardDeal,
  };
  const VIEWS = {
    Rate: <GatewayPanel brand={{ brandId: 'north' }} gateway={gateway} onClose={onClose} />,
    'Days to qualify': <TermsPanel programme={{ brandId: 'north', terms }} onClose={onClose} />,
    Position: <PositionButton brandId="north" game={{ gameId: 'dice', name: 'Dice', position: null }} />,
    Amount: <AdjustPanel player={{ ...STORY_PLAYER, currency: 'INR' }} onClose={onClose} />,
  };

  test.each([
    ['Rate', '८३.२५०१', { rate: 83.2501 }],
    ['Days to qualify', '৩০', { days: 30 }],
    ['Position', '١٢', { position: 12 }],
    ['Amount', '₹५००/-', { amount: 500 }],
  ])('%s reads %s', async (label, typed, body) => {
    const { api } = renderInConsole(VIEWS[label], { [SAVE]: {} });
    if (label === 'Position') await press(/^Set/);
    if (label === 'Amount') type(/Reason/, 'Goodwill');
    type(new RegExp(`^${label}`), typed);
    await press(/^(Save|Add \d)/);
    await waitFor(() => expect(api.calls(SAVE)).toMatchObject([{ body }]));
  });

  test('a search reads a number', async () => {
    const Searched = () => <p>{useSearch()}</p>;
    renderInConsole(
      <>
        <SearchField label="Search" placeholder="" />
        <Searched />
      </>,
      {},
    );
    type('Search', '#४१');
    expect(await screen.findByText('#41')).toBeVisible();
  });
});
