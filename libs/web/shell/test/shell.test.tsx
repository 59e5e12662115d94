import { signedIn } from '@pavilion/session';
import { appDetailsOf, renderSite, type Scenario, testBrand, testSession } from '@pavilion/testing-web';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { withinSite } from '../src/routing/redirect';
import { sampleFeature } from './sample-feature';

const open = (scenario: Scenario) => renderSite({ features: [sampleFeature], ...scenario });
const details = (changes: object) => ({ 'GET /getAppDetails': { ...appDetailsOf(testBrand), ...changes } });

describe('a return value', () => {
  it.each([
    'https://x.test',
    '//x.test',
    '/\\x.test',
    '/\t/x.test',
    '/.//x.test',
    'javascript:void 0',
    'mine',
    '//',
    '',
  ])('is not followed to %j', (target) => expect(withinSite(target)).toBeNull());

  it.each([
    ['/?return=%2Fmine%3Ftab%3D2', '/mine?tab=2'],
    ['/?return=%2F%2Fx.test', '/home'],
    ['/?return=%2F', '/home'],
  ])('takes a player from %s to %s', async (route, end) => {
    const site = await open({ route, signedIn: true });
    await waitFor(() => expect(site.address()).toBe(end));
  });
});

it.each([
  ['/mine?tab=2', 'login'],
  ['/open', null],
])('a visitor at %s gets the panel %s, and is on that page after logging in', async (route, panel) => {
  const site = await open({ route });
  expect(site.store.getState().app.activeAuthModal).toBe(panel);
  await act(async () => site.store.dispatch(signedIn(testSession)));
  await waitFor(() => expect(site.address()).toBe(route));
});

describe('a session', () => {
  it('shows the pushed balance and exposure, and drops a late push', async () => {
    const { socket } = await open({ route: '/mine', signedIn: true });
    act(() => socket.push('update_balance', { balance: 1234.5, exposureAmount: 40, version: 5 }));
    act(() => socket.push('update_balance', { balance: 1, exposureAmount: 1, version: 4 }));
    expect(await screen.findByTestId('balance')).toHaveTextContent('1,234.50');
    expect(screen.getByTestId('exposure')).toHaveTextContent('40.00');
  });

  it('asks for the exposure when a push has the balance alone', async () => {
    const { socket, api } = await open({ route: '/mine', signedIn: true });
    api.on({ 'POST /bet/exposure/amount': { exposureAmount: 77 } });
    act(() => socket.push('update_balance', { balance: 5 }));
    await waitFor(() => expect(screen.getByTestId('exposure')).toHaveTextContent('77.00'));
  });

  it('refetches the profile and the settings on session_refresh', async () => {
    const { socket, api, store } = await open({ route: '/mine', signedIn: true });
    api.on({ 'GET /profile': { name: 'Renamed' }, ...details({ SEO_TITLE: 'New title' }) });
    act(() => socket.push('session_refresh', {}));
    await waitFor(() => expect(document.title).toBe('Mine · New title'));
    expect(store.getState().auth.userProfile).toEqual({ name: 'Renamed' });
  });

  it('that the server ends opens the login panel, and signing in returns to the page', async () => {
    const site = await open({ route: '/mine?tab=2', signedIn: true });
    await act(async () => site.socket.refuse());
    expect(await screen.findByText('session error')).toBeInTheDocument();
    expect([site.address(), site.store.getState().app.activeAuthModal]).toEqual(['/', 'login']);

    await act(async () => site.store.dispatch(signedIn(testSession)));
    await waitFor(() => expect(site.address()).toBe('/mine?tab=2'));
  });

  it("that ends leaves none of the player's data on the page", async () => {
    const site = await open({ route: '/open', signedIn: true, api: { 'GET /secret': 'my secret' } });
    await screen.findByRole('heading', { name: 'Open my secret' });
    await act(async () => site.socket.refuse('Blocked'));
    expect(await screen.findByRole('heading', { name: 'Open' })).toBeInTheDocument();
    expect(JSON.stringify(site.store.getState())).not.toMatch(/my secret|asha|test-token/);
    expect(site.socket.openChannels()).toEqual([{ namespace: '/prices', gathers: true }]);
  });

  it('that the player ends goes to the public home, and the next player starts at home', async () => {
    const site = await open({ route: '/mine', signedIn: true });
    await site.user.click(await screen.findByRole('button', { name: 'Account' }));
    await site.user.click(await screen.findByRole('menuitem', { name: 'Sign out' }));
    await waitFor(() => expect(site.address()).toBe('/'));
    expect(site.api.calls('POST /signout')).toHaveLength(1);
    expect(site.store.getState().app.activeAuthModal).toBeNull();

    await act(async () => site.store.dispatch(signedIn(testSession)));
    await waitFor(() => expect(site.address()).toBe('/home'));
  });
});

describe('the frame', () => {
  it.each(['maintenance', 'suspended', 'anything else'])(
    'closes on %s and reopens where it was',
    async (status) => {
      const site = await open({ route: '/open?x=1' });
      site.api.on(details({ BRAND_STATUS: status }));
      act(() => site.socket.push('brand_changed', {}));
      await waitFor(() => expect(site.address()).toBe('/maintenance'));
      site.api.on(details({}));
      await site.user.click(await screen.findByRole('button', { name: 'Check again' }));
      await waitFor(() => expect(site.address()).toBe('/open?x=1'));
    },
  );

  it("takes the server's title and logo, and its own logo back if that one is broken", async () => {
    await open({ route: '/open', api: details({ SEO_TITLE: 'Served', LOGO_URL: '/served.png' }) });
    await waitFor(() => expect(document.title).toBe('A v B · Served'));
    const logos = () => within(screen.getByRole('banner')).getAllByAltText('Sample');
    expect(logos()[0]).toHaveAttribute('src', '/served.png');
    fireEvent.error(logos()[0]!);
    expect(logos()[0]).toHaveAttribute('src', testBrand.logos.dark);
  });

  it('switches theme and language', async () => {
    const { user } = await open({ route: '/mine', signedIn: true });
    await user.click(screen.getByRole('button', { name: 'Switch to the light theme' }));
    await user.click(screen.getAllByRole('button', { name: 'Language: English' })[0]!);
    await user.click(await screen.findByRole('menuitemradio', { name: 'Français' }));
    expect(await screen.findAllByRole('link', { name: 'À moi' })).not.toHaveLength(0);
    expect(document.documentElement).toMatchObject({ lang: 'fr', dataset: { theme: 'light' } });
  });

  it.each([
    ['play', 1],
    ['real', 0],
  ] as const)('labels %s money %i times', async (moneyMode, count) => {
    await open({ route: '/open', brand: { moneyMode } });
    expect(screen.queryAllByText('Play money')).toHaveLength(count);
  });

  it('stands when a page fails, and the next page works', async () => {
    const logged = jest.spyOn(console, 'error').mockImplementation();
    const { user } = await open({ route: '/broken', signedIn: true });
    expect(await screen.findByText('This page could not be shown')).toBeInTheDocument();
    await user.click(screen.getAllByRole('link', { name: 'Mine' })[0]!);
    expect(await screen.findByRole('heading', { name: 'Mine' })).toBeInTheDocument();
    logged.mockRestore();
  });

  it('shows announcements one at a time until each is closed', async () => {
    const list = [
      { id: 1, text: { en: 'First', fr: 'Premier' } },
      { id: 2, text: { en: 'Second' } },
    ];
    const { user } = await open({
      route: '/open',
      language: 'fr',
      api: { 'GET /announcement/display': list },
    });
    await screen.findByText('Premier');
    localStorage.setItem('dismissed_announcements', 'in-another-tab');
    await user.click(screen.getByRole('button', { name: 'Fermer' }));
    expect(screen.getByText('Second')).toBeInTheDocument();
    expect(localStorage.getItem('dismissed_announcements')).toBe('in-another-tab,1');
  });

  it('says when the browser is offline', async () => {
    await open({ route: '/open' });
    const onLine = jest.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
    fireEvent.offline(window);
    expect(screen.getByText('You are offline')).toBeInTheDocument();
    onLine.mockRestore();
    fireEvent.online(window);
    expect(screen.queryByText('You are offline')).toBeNull();
  });

  it('keeps the viewport variable current', async () => {
    await open({ route: '/open' });
    window.innerHeight = 500;
    fireEvent.resize(window);
    expect(document.documentElement.style.getPropertyValue('--vh')).toBe('5px');
  });
});
