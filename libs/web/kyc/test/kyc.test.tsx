import { jest } from '@jest/globals';
import { appDetailsReceived } from '@pavilion/session';
import { appDetailsOf, failure, never, renderView, type Scenario, testBrand } from '@pavilion/testing-web';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { kycFeature } from '../src';
import { KycPage } from '../src/kyc-page';
import { declined, stateWith, unsent } from './states';

const open = (state: object, scenario: Scenario = {}) =>
  renderView(<KycPage />, {
    features: [kycFeature],
    signedIn: true,
    api: { 'GET /kyc': state, 'GET /uploads/:id': never },
    ...scenario,
  });
const sendButton = () => screen.findByRole('button', { name: 'Send for review' });

test('a field that the site has never heard of is shown, and a form with mistakes is not sent', async () => {
  const tax = {
    id: 'tax',
    label: 'Tax',
    fields: [{ name: 'pan', kind: 'text', label: 'PAN', required: true }],
  };
  const { user, api } = await open({ ...unsent, sections: [...unsent.sections, tax] });
  fireEvent.change(await screen.findByLabelText('Date of birth'), { target: { value: '2012-06-02' } });
  await user.click(await sendButton());
  expect(await screen.findByText('You must be 18 or over.')).toBeVisible();
  expect(screen.getByLabelText('PAN')).toHaveAccessibleDescription('Fill this in.');
  expect(screen.getByLabelText('Back side')).toHaveAccessibleDescription('Add this file.');
  expect(api.calls('POST /kyc')).toEqual([]);
});

test('a resubmission sends only the new file, and a refusal stands at that file with the rest kept', async () => {
  const { user, api } = await open(declined);
  api.on({ 'POST /kyc': () => failure('FILE_DAMAGED', { field: 'addressProof' }) });
  const proof = await screen.findByLabelText('Bill or statement');
  await user.upload(proof, new File(['x'], 'bill.pdf', { type: 'application/pdf' }));
  await user.click(await sendButton());
  await screen.findByText(/damaged or incomplete/);
  expect(proof).toBeInvalid();
  expect(screen.getByLabelText('Full legal name')).toHaveValue('Asha Rao');
  expect([...(api.calls('POST /kyc')[0]!.body as FormData).keys()]).toEqual([
    'fullName',
    'dateOfBirth',
    'addressProof',
  ]);
});

test.each([unsent, stateWith({})])(
  'real money has no sample data and no link to the back office',
  async (state) => {
    await open(state, { brand: { moneyMode: 'real' } });
    await screen.findByText('Our review');
    expect(screen.queryByText(/sample data|back office/)).toBeNull();
  },
);

test('the link to the back office goes where the server says that it is not served', async () => {
  const { store } = await open(stateWith({}));
  const link = await screen.findByRole('link', { name: 'Open in the back office' });
  act(() => void store.dispatch(appDetailsReceived({ ...appDetailsOf(testBrand), NO_BACK_OFFICE: true })));
  expect(link).not.toBeInTheDocument();
});

test('a demo user is invited to register', async () => {
  const { api } = await open(unsent, { signedIn: { isDemo: true } });
  expect(await screen.findByRole('button', { name: 'Register' })).toBeVisible();
  expect(api.calls('GET /kyc')).toEqual([]);
});

test.each([
  ['arrived', stateWith({}), 0],
  ['did not arrive', declined, 1],
])('after a lost reply, the page shows that the documents %s', async (_name, state, forms) => {
  jest.spyOn(window, 'scrollTo').mockImplementation(() => undefined);
  const { user, api } = await open(declined);
  await user.upload(
    await screen.findByLabelText('Bill or statement'),
    new File(['x'], 'bill.pdf', { type: 'application/pdf' }),
  );
  api.on({ 'POST /kyc': () => Promise.reject(new Error('lost')), 'GET /kyc': state });
  await user.click(await sendButton());
  await waitFor(() => expect(api.calls('GET /kyc')).toHaveLength(2));
  await waitFor(() => expect(screen.queryAllByText(/connection/i)).toHaveLength(forms));
  await waitFor(() => expect(screen.queryAllByLabelText('Full legal name')).toHaveLength(forms));
});
