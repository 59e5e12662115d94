import { failure } from '@pavilion/testing-web';
import { themeCss } from '@pavilion/theme';
import { act, cleanup, fireEvent, screen, within } from '@testing-library/react';
import { NewBrandPanel } from '../src/areas/brands/new-brand-panel';
import { describeChange } from '../src/areas/studio/changes/describe-change';
import { Studio } from '../src/areas/studio/frame/studio';
import { useGet } from '../src/kit';
import { renderInConsole, type } from './render-console';
import { draftOf, mockDraft, type StudioScenario } from './studio-fixtures';

const SAVE = 'POST /admin/brands/north/draft';
const PUBLISH = 'POST /admin/brands/north/publish';

const wait = (ms = 1000) => act(() => jest.advanceTimersByTimeAsync(ms));
const status = () => within(document.querySelector('header')!).getByRole('status');
/** By text, since a search by role is slow on a page this large. */
const button = (name: string) =>
  screen.queryByLabelText(name) ?? screen.getByText(name, { selector: 'button' });
const press = (name: string) => act(async () => void fireEvent.click(button(name)));
const choose = (name: string) => fireEvent.click(screen.getByLabelText(name));
const isLeavingQuestioned = () => !fireEvent(window, new Event('beforeunload', { cancelable: true }));
const offline = () => Promise.reject(new Error('offline'));

function Page() {
  const { data } = useGet('/admin/brands/:brandId/draft', { params: { brandId: 'north' } });
  return data && <Studio read={data} />;
}

async function open(tab: 'Look' | 'Rules', scenario: StudioScenario = {}, server = mockDraft(scenario)) {
  jest.useRealTimers();
  const rendered = renderInConsole(<Page />, { 'GET /admin/gateways': [], ...server.handlers });
  fireEvent.mouseDown(await screen.findByText(tab));
  await screen.findByLabelText(tab === 'Look' ? 'Name' : 'Commission', undefined, { timeout: 30_000 });
  jest.useFakeTimers();
  return { ...rendered, server };
}

/** The server refuses one value of one field. */
const refusing = (server, field: string, value: unknown, problem: string) => ({
  [SAVE]: (call) =>
    call.body.changes[field] === value
      ? failure('BRAND_FIELD_INVALID', { field, problem })
      : server.save(call),
});

// jsdom lays nothing out.
globalThis.ResizeObserver = jest.fn(() => ({
  observe: jest.fn(),
  unobserve: jest.fn(),
  disconnect: jest.fn(),
}));
Element.prototype.scrollIntoView = jest.fn();

beforeEach(() => sessionStorage.clear());
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

describe('saving', () => {
  test('a pause saves what changed, with what was seen, and a trimmed space stays typed', async () => {
    const { api, server } = await open('Look');
    api.on({ [SAVE]: ({ body }) => server.change({ name: body.changes.name.trim() }) });
    type('Name', 'Lu');
    type('Name', 'Lucky ');
    expect(status()).toHaveTextContent('Saving');
    expect(isLeavingQuestioned()).toBe(true);
    await wait();
    expect(api.calls(SAVE).map(({ body }) => body)).toEqual([
      { changes: { name: 'Lucky ' }, seen: { name: 'North' } },
    ]);
    expect(status()).toHaveTextContent('Saved');
    expect(screen.getByLabelText('Name')).toHaveValue('Lucky ');
    expect(isLeavingQuestioned()).toBe(false);
  });

  test('what is typed while a save is on its way follows it', async () => {
    const { api, server } = await open('Look');
    api.on({ [SAVE]: (call) => new Promise((resolve) => setTimeout(resolve, 3000, server.save(call))) });
    type('Name', 'One');
    await wait();
    type('Name', 'Two');
    await wait(8000);
    expect(api.calls(SAVE)[1]!.body).toEqual({ changes: { name: 'Two' }, seen: { name: 'One' } });
    expect(status()).toHaveTextContent('Saved');
  });

  test('a refused value stays at its field while others save, and outlives a reload', async () => {
    const { api, server } = await open('Look');
    api.on(refusing(server, 'name', 'South', 'That name is taken.'));
    type('Name', 'South');
    choose('Round');
    await wait();
    expect(server.saved()).toMatchObject({ name: 'North', theme: { radius: 'round' } });
    expect(status()).toHaveTextContent('1 not saved');

    cleanup();
    await open('Look', {}, server);
    expect(screen.getByLabelText('Name')).toHaveValue('South');
    expect(screen.getByLabelText('Name')).toHaveAccessibleDescription('That name is taken.');
    await press('Undo my change');
    expect(screen.getByLabelText('Name')).toHaveValue('North');
  });

  test('a refused value is saved once another field has made it right', async () => {
    const { api, server } = await open('Rules', { brand: { maxStake: 100 } });
    api.on(refusing(server, 'minStake', 500, 'It is above the largest.'));
    type('Smallest stake', '500');
    await wait();
    api.on({ [SAVE]: server.save });
    type('Largest stake', '1000');
    await wait();
    expect(server.saved()).toMatchObject({ minStake: 500, maxStake: 1000 });
  });

  test('a save whose reply is lost goes again unchanged, before what was typed since', async () => {
    const { api, server, refresh } = await open('Look');
    const reply = server.change({ name: 'One' });
    api.on({ [SAVE]: offline });
    type('Name', 'One');
    await wait(6000);
    expect(status()).toHaveTextContent('Not saved');
    type('Name', 'Two');
    await refresh();
    api.on({ [SAVE]: (call) => (call.body.changes.name === 'One' ? reply : server.save(call)) });
    await wait(6000);

    const repeats = api.calls(SAVE).slice(0, -1);
    expect(new Set(repeats.map(({ body, headers }) => JSON.stringify([body, headers]))).size).toBe(1);
    expect(server.saved().name).toBe('Two');
    expect(status()).toHaveTextContent('Saved');
  });

  test('what never reached the server is saved after a reload', async () => {
    const { api, server } = await open('Look');
    api.on({ [SAVE]: offline });
    type('Name', 'Kept');
    cleanup();
    await wait(10_000);
    await open('Look', {}, server);
    await wait();
    expect(server.saved().name).toBe('Kept');
  });

  test("a colleague's change to another part of a field is merged", async () => {
    const { server } = await open('Look');
    server.change({ theme: { accent: 'teal' } });
    choose('Round');
    await wait();
    expect(server.saved().theme).toEqual({ accent: 'teal', radius: 'round' });
  });

  test.each([
    ['Keep mine', 'Mine'],
    ['Take theirs', 'Theirs'],
  ])("a colleague's change to the same thing waits for a choice: %s", async (choice, name) => {
    const { server } = await open('Look');
    server.change({ name: 'Theirs' });
    type('Name', 'Mine');
    await wait();
    expect(server.saved().name).toBe('Theirs');
    expect(screen.getByText(/a colleague changed this too/).parentElement).toHaveTextContent('TheirsMine');
    await press(choice);
    await wait();
    expect(server.saved().name).toBe(name);
    expect(screen.getByLabelText('Name')).toHaveValue(name);
  });
});

test('figures are read as people type them, and one that cannot be read holds back publishing', async () => {
  const { server } = await open('Rules');
  type('Commission', '2,35 %');
  type('Smallest stake', '0,5');
  type('Largest stake', 'a lot');
  await wait();
  expect(server.saved()).toMatchObject({
    commissionBps: 235,
    minStake: 0.5,
    maxStake: draftOf().definition.maxStake,
  });
  expect(screen.getByLabelText('Commission')).toHaveValue('2,35 %');
  await press('Publish');
  expect(button('Publish now')).toBeDisabled();
});

describe('publishing', () => {
  test('saves first, shows the changes, sends the revision seen and gives the addresses', async () => {
    const brand = { domains: ['north.example'] };
    const { api, server } = await open('Rules', {
      brand,
      draft: { published: draftOf({ brand }).definition },
    });
    api.on({ [PUBLISH]: () => server.change({}) });
    type('Commission', '2');
    await press('Publish');
    await wait(100);
    expect(screen.getByRole('dialog')).toHaveTextContent('Commission 5%2%');
    await press('Publish now');
    await wait(100);
    expect(api.calls(PUBLISH)).toMatchObject([{ body: { revision: 2 } }]);
    const links = within(screen.getByRole('dialog')).getAllByRole('link');
    expect(links.map((link) => link.getAttribute('href'))).toEqual([
      'http://north.localhost',
      'http://north.example',
    ]);
  });

  test('is held back by the checklist, whose items lead to their fields', async () => {
    await open('Rules', {
      draft: { checklist: [{ text: 'Write a licence.', isMet: false, field: 'licence' }] },
    });
    await press('Publish');
    expect(button('Publish now')).toBeDisabled();
    await press('Go to Licence statement');
    await wait();
    expect(document.activeElement).toContainElement(screen.getByLabelText('Licence statement'));
  });
});

test('the preview follows the typing, and keeps the last valid definition', async () => {
  await open('Look');
  const source = screen.getByTitle<HTMLIFrameElement>('Preview of the site').contentWindow!;
  const post = jest.spyOn(source, 'postMessage');
  const data = { type: 'pavilion:preview-ready' };
  fireEvent(window, new MessageEvent('message', { data, source, origin: location.origin }));
  type('Accent', '#ff5a36');
  type('Accent', '#ff');
  type('Name', '');
  choose('Player');
  const theme = { accent: '#ff5a36' };
  expect(post.mock.lastCall).toMatchObject([
    { definition: { name: 'North', theme }, css: themeCss(theme), audience: 'player', path: '/home' },
    location.origin,
  ]);
});

test('a domain that is typed and left is added, once the press that left it has landed', async () => {
  const { server } = await open('Rules');
  jest.spyOn(document, 'querySelector').mockReturnValueOnce(document.body);
  type('Add a domain', 'a.example, b.example');
  fireEvent.blur(screen.getByLabelText('Add a domain'));
  expect(screen.queryByText('a.example')).toBeNull();
  fireEvent.mouseUp(document.body);
  await wait();
  expect(server.saved().domains).toEqual(['a.example', 'b.example']);
});

test('a name that is taken is refused at its field', async () => {
  renderInConsole(<NewBrandPanel onClose={jest.fn()} />, {
    'POST /admin/brands': failure('BRAND_FIELD_INVALID', { field: 'name', problem: 'That name is taken.' }),
  });
  type('Name', 'North');
  await press('Create and open the studio');
  await screen.findByRole('alert');
  expect(screen.getByLabelText('Name')).toHaveAccessibleDescription('That name is taken.');
});

test.each([
  ['allowedCountries', ['IT'], ['IT', 'MT'], { name: 'Allowed countries added', after: { text: 'Malta' } }],
  [
    'pages',
    null,
    { terms: { it: '/a.json' } },
    { name: 'Terms and conditions in Italian', after: { text: 'Written' } },
  ],
  ['theme', { accent: 'red' }, { accent: 'teal' }, { name: 'Accent colour', after: { colour: 'teal' } }],
  ['logos', { dark: '/a', light: '/a' }, { dark: '/a', light: '/b' }, { after: { pictures: ['/b'] } }],
])('a change of %s is put in plain words', (field, before, after, line) => {
  expect(describeChange({ field, before, after })).toMatchObject([line]);
});
