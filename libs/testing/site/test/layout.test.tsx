import { type BrandDefinition, FEATURE_IDS, type FeatureId, FOCUSES } from '@pavilion/contract';
import { HOME_PARTS, MENU_PARTS } from '@pavilion/contract/studio';
import { walletReceived } from '@pavilion/session';
import { createTestSite, renderSite } from '@pavilion/testing-web';
import { act, screen, within } from '@testing-library/react';
import { EVERY_FEATURE } from './every-feature';

// The real manifests, with views that only say their names: what is under test is what goes where.
const named = EVERY_FEATURE.map((feature) => ({
  ...feature,
  slots: feature.slots?.map((filler) => ({
    ...filler,
    labelsOnly: true as const,
    load: async () => () => <i data-testid={filler.slot}>{filler.id}</i>,
  })),
}));
const scenarioOf = (brand: Partial<BrandDefinition>, ids: readonly FeatureId[] = FEATURE_IDS) => ({
  features: named
    .filter(({ id }) => ids.includes(id))
    .map((each) => ({
      ...each,
      routes: each.routes?.map((route) => ({ ...route, load: async () => () => null })),
    })),
  brand: { features: [...ids], ...brand },
});
const openHome = async (brand: Partial<BrandDefinition>) => {
  const site = await renderSite({ ...scenarioOf(brand), signedIn: true, route: '/home' });
  await screen.findAllByTestId('home');
  await screen.findByTestId('balance');
  await act(async () => site.store.dispatch(walletReceived({ balance: 10, exposureAmount: 0 })));
  return site;
};
const filling = (slot: string) => screen.queryAllByTestId(slot).map(({ textContent }) => textContent);
const linksIn = (element: HTMLElement) =>
  within(element)
    .getAllByRole('link')
    .map((link) => link.getAttribute('href'));
const menus = () => screen.getAllByRole('navigation', { name: 'Main menu' }).map(linksIn);
const idsIn = (slot: string, ...scenario: Parameters<typeof createTestSite>) =>
  createTestSite(...scenario).site.fillers.flatMap((filler) => (filler.slot === slot ? filler.id : []));

it('a casino-first brand says nothing of sports until the player goes there or has exposure', async () => {
  const { store, user } = await openHome({ focus: 'casino' });
  expect(menus()[1]).toEqual(['/home', '/casino', '/livecasino', '/slots']);
  expect(filling('home')).toEqual(['verification', 'next-step', 'games', 'game-shelves', 'offers']);
  expect(filling('rightDock')).toEqual([]);
  expect(screen.queryByTestId('exposure')).toBeNull();

  await act(async () => store.dispatch(walletReceived({ balance: 5, exposureAmount: 5 })));
  expect(screen.getByTestId('exposure')).toHaveTextContent('5.00');
  expect(await screen.findByTestId('rightDock')).toBeInTheDocument();
  expect(await screen.findByText('open-bets')).toBeInTheDocument();

  await act(async () => store.dispatch(walletReceived({ balance: 10, exposureAmount: 0 })));
  await user.click(within(screen.getByRole('banner')).getByRole('link', { name: 'Sports' }));
  expect(await screen.findByTestId('exposure')).toHaveTextContent('0.00');
});

it('a casino that lists matches on its home page has a slip there', async () => {
  await openHome({ focus: 'casino', homeOrder: ['in-play'] });
  expect(filling('home')[0]).toBe('in-play');
  expect(await screen.findByTestId('rightDock')).toBeInTheDocument();
});

it("the menus and the footer follow the brand's order, links and badges", async () => {
  await openHome({
    menuOrder: ['/promotion', '/gone', '/casino', '/terms'],
    footerLinks: [{ label: { en: '<b>Jobs</b>' }, url: 'https://jobs.example/' }],
    badges: [{ image: '/seal.png', label: 'Licensed', url: '/aboutus' }],
  });
  const [top, phone] = menus();
  expect(top?.slice(0, 3)).toEqual(['/promotion', '/casino', '/sports']);
  expect(phone).toEqual(['/promotion', '/casino', '/sports', '/inplay']);
  expect(top).not.toContain('/cricket');
  expect(linksIn(screen.getByRole('navigation', { name: 'Rules and policies' }))[0]).toBe('/terms');
  expect(screen.getByRole('link', { name: '<b>Jobs</b>' })).toHaveAttribute('target', '_blank');
  expect(screen.getByRole('link', { name: 'Licensed' })).toHaveAttribute('href', '/aboutus');
});

it('a brand can hide any section of its home page but those that protect players', () => {
  const homeHidden = ['verification', 'next-step', 'banners', 'games', 'offers'];
  expect(idsIn('home', scenarioOf({ homeHidden }))).toEqual([
    'verification',
    'next-step',
    'in-play',
    'open-bets',
  ]);
});

it.each(FOCUSES)('a %s brand with only one product leads with that one', (focus) => {
  const casino = scenarioOf({ focus }, ['auth', 'casino']);
  expect([idsIn('landing', casino), idsIn('homeRail', casino)]).toEqual([['games'], ['games']]);
  const exchange = scenarioOf({ focus }, ['auth', 'sports-exchange']);
  expect([idsIn('landing', exchange), idsIn('homeRail', exchange)]).toEqual([['matches'], ['sports']]);
  expect(idsIn('home', exchange)).toContain('in-play');
});

it('a casino-first brand has matches at home against a provider, which serves no games', () => {
  expect(idsIn('home', { ...scenarioOf({ focus: 'casino' }), isProviderMode: true })).toContain('in-play');
});

it("the studio's lists are those of the manifests", () => {
  const byOrder = (a: { order?: number }, b: { order?: number }) => a.order! - b.order!;
  const items = EVERY_FEATURE.flatMap(({ id, menu = [], labels }) =>
    menu.map((item) => ({ ...item, feature: id, label: labels?.en[item.label] })),
  ).sort(byOrder);
  expect(MENU_PARTS).toEqual(
    (['main', 'footerHelp', 'footerLegal'] as const).flatMap((area) =>
      items
        .filter(({ areas }) => areas.includes(area))
        .map(({ to, label, feature, focuses }) => ({ to, label, area, feature, focuses })),
    ),
  );

  const everySection = scenarioOf({ focus: 'sports', homeOrder: ['match-centre', 'game-shelves'] });
  const sections = createTestSite(everySection).site.fillers.filter(({ slot }) => slot === 'home');
  const ownerOf = (section: string) =>
    EVERY_FEATURE.find(({ slots }) => slots?.some(({ slot, id }) => slot === 'home' && id === section))?.id;
  expect(HOME_PARTS.map(({ id, feature }) => [id, feature])).toEqual(
    sections.sort(byOrder).map(({ id }) => [id, ownerOf(id)]),
  );
});
