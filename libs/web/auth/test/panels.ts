import type { Brand } from '@pavilion/app-kit';
import { renderSite, type Scenario, testBrand, testSession } from '@pavilion/testing-web';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { authFeature } from '../src';
import '../src/panels/auth-panels';

export const CODE_SENT = { delivery: 'terminal', challengeId: 'challenge-1' };
export const DETAILS = {
  'Full name': 'Asha Rao',
  Username: 'asha',
  Password: 'Corr3ct!horse',
  'Confirm password': 'Corr3ct!horse',
};
export const NUMBER = { mobile: '9876543210', country_code: '91' };

export const withRegistration = (registration: Partial<Brand['registration']>): Partial<Brand> => ({
  phoneCountries: registration.form === 'newer' ? 'international' : 'india',
  registration: { ...testBrand.registration, ...registration },
});

export async function openPanel(route: string, scenario: Scenario = {}) {
  const site = await renderSite({
    features: [authFeature],
    route,
    brand: withRegistration({}),
    ...scenario,
    api: {
      'GET /ip': { ip: '203.0.113.7' },
      'POST /page/visit': { counted: true },
      'POST /sendOtpToMobile': CODE_SENT,
      'POST /mobileVerification': { verified: true },
      'POST /register': testSession,
      ...scenario.api,
    },
  });
  await screen.findByRole('dialog', {}, { timeout: 10_000 });
  return site;
}

export const panel = () => within(screen.getByRole('dialog'));
export const field = (label: string) => panel().getByLabelText<HTMLInputElement>(label);
export const button = (name: string | RegExp) => panel().getByRole('button', { name });
export const titled = (name: string) => screen.findByRole('dialog', { name });

/** As a paste or a password manager does it: the whole value at once. */
export async function fill(values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) fireEvent.change(field(label), { target: { value } });
  // Formik validates a moment later.
  await waitFor(() => undefined);
}
