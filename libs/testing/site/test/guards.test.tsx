import { waitFor } from '@testing-library/react';
import { appDetailsOf, createTestSite, renderSite, testBrand } from '@pavilion/testing-web';
import { EVERY_FEATURE } from './every-feature';

/** Written apart from the manifests, so that a route given the wrong access fails here. */
const ACCESS = {
  public: '/ /sign-in /register /forgot-password /reset-password /mobile-number /verify-number',
  protected: `/spmsports/:category /jetfair /kyc /referral /cashier /mybets /withdraw /withdrawlist /slots /profile
    /bonus /bonus/:bonusId /home /spmgames /sports/:provider /gatewaylist /deposit/:gateway /deposit/list
    /account-statement /limits /messages /messages/:id`,
  common: `/contactus /privacypolicy /responsiblegame /fairplay /gamesrule /terms /aboutus /help
    /exchange/:gameId /sports /cricket /inplay /maintenance * /sportsbook2 /sportsbook2/:gameId /casino /casino/:gameId /livecasino /betby
    /results /results/:gameId
    /play/:gameId /promotion /affiliate /conversation/:id`,
};

const TABLE = Object.entries(ACCESS).flatMap(([access, paths]) =>
  paths
    .split(/\s+/)
    .map((path) => ({ path, access, route: path.replace(/:\w+/g, '1').replace('*', '/nowhere') })),
);

// The real routes with blank views: what is under test is who gets in.
const features = EVERY_FEATURE.map((feature) => ({
  ...feature,
  slots: [],
  routes: feature.routes?.map((route) => ({ ...route, load: async () => () => null })),
}));

it('the table has every route of every brand', () => {
  const paths = createTestSite({ features }).site.routes.map(({ path }) => path);
  expect(paths.sort()).toEqual(TABLE.map(({ path }) => path).sort());
});

describe.each(TABLE)('$path is $access', ({ access, route }) => {
  it.each([
    ['a visitor', false, access === 'protected' ? '/' : route],
    ['a player', true, access === 'public' ? '/home' : route],
  ])('for %s', async (_who, signedIn, end) => {
    const site = await renderSite({ features, route, signedIn });
    await waitFor(() => expect(site.address()).toBe(end));

    site.api.on({ 'GET /getAppDetails': { ...appDetailsOf(testBrand), BRAND_STATUS: 'maintenance' } });
    await waitFor(() => {
      site.socket.push('brand_changed', {});
      expect(site.address()).toBe('/maintenance');
    });
  });
});
