import { notify, onNotice } from '@pavilion/app-kit';
import { browserStorage, signedIn, signedOut } from '@pavilion/session';
import { failure, never, renderView, type Scenario, testUser } from '@pavilion/testing-web';
import { act, screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { clientOf, postOnce, repeated, RETRY_WAITS_MS, useAction, wasCarriedOut } from '../src';
import { SLOW_AFTER_MS } from '../src/core/action';
import { MAX_KEY_AGE_MS } from '../src/core/open-keys';
import { LATE_AFTER_MS } from '../src/core/send-once';

const client = clientOf('Payments');
const pay = postOnce(client, '/pay', { invalidates: ['Payments'] });
const payments = client.get('/payments', { provides: ['Payments'] });
const save = client.post('/save');

const TRIES = RETRY_WAITS_MS.length + 1;
const lost = () => Promise.reject(new Error('offline'));
const after = (ms: number) => () => new Promise((resolve) => setTimeout(resolve, ms, { id: 1 }));

async function open(scenario: Scenario = {}, command = pay) {
  const form = {};
  function Form() {
    form.action = useAction(command);
    return null;
  }
  function Page() {
    form.payments = payments.useQuery().data;
    const [isShown, setShown] = useState(true);
    form.show = (value: boolean) => act(() => setShown(value));
    return isShown && <Form />;
  }
  const site = await renderView(<Page />, { signedIn: true, ...scenario });
  jest.useFakeTimers();
  const wait = (ms = 4 * SLOW_AFTER_MS) => act(() => jest.advanceTimersByTimeAsync(ms));
  const start = (amount = 5) => act(() => void form.action.send({ body: { amount } }));
  return {
    ...site,
    form,
    wait,
    start,
    answer: (...handlers) =>
      site.api.on({ 'POST /pay': () => (handlers.length > 1 ? handlers.shift() : handlers[0])() }),
    async press(amount?: number) {
      start(amount);
      await wait();
      return form.action.step;
    },
    keys: () => site.api.calls('POST /pay').map(({ headers }) => headers['Idempotency-Key']),
  };
}

afterEach(() => {
  jest.useRealTimers();
  sessionStorage.clear();
});

it('goes from idle through sending and slow to done, and ignores a second press', async () => {
  const { form, answer, start, wait, keys } = await open();
  answer(after(SLOW_AFTER_MS + 100));
  expect(form.action.step).toBe('idle');
  start();
  start();
  expect(form.action.step).toBe('sending');
  await wait(SLOW_AFTER_MS);
  expect(form.action).toMatchObject({ step: 'slow', isBusy: true });
  await wait();
  expect(form.action).toMatchObject({ step: 'done', data: { id: 1 }, isBusy: false });
  expect(keys()).toHaveLength(1);
});

it.each(['RATE_LIMITED', 'BRAND_NOT_LIVE', 'COUNTRY_NOT_ALLOWED', 'FILE_EMPTY', 'INTERNAL'])(
  'keeps its key through a lost reply and then %s, until it is answered',
  async (code) => {
    const { answer, press, keys } = await open();
    answer(lost, () => failure(code));
    expect(await press()).toBe('unknown');
    expect(await press()).toBe('unknown');
    answer(after(0));
    expect(await press()).toBe('done');
    expect(keys()).toEqual(Array(2 * TRIES + 1).fill(keys()[0]));
    await press();
    expect(new Set(keys()).size).toBe(2);
  },
);

it.each(['RATE_LIMITED', 'INSUFFICIENT_FUNDS', 'CHECKOUT_FAILED'])(
  'takes %s on a first try as a refusal',
  async (code) => {
    const { form, answer, press, keys } = await open();
    answer(() => failure(code));
    expect([await press(), await press()]).toEqual(['refused', 'refused']);
    expect(form.action.error.code).toBe(code);
    expect(new Set(keys()).size).toBe(2);
  },
);

it('keeps its key when a repeat gets the error page of a proxy', async () => {
  const { answer, press, keys } = await open();
  answer(lost, () => new Response('<h1>Not found</h1>', { status: 404 }));
  expect(await press()).toBe('unknown');
  answer(after(0));
  expect(await press()).toBe('done');
  expect(new Set(keys()).size).toBe(1);
});

it.each([
  ['says nothing of a prompt second press', 0, false, []],
  ['says that a late second press counted as the first', LATE_AFTER_MS, false, ['COUNTED_ONCE']],
  ['does not say so of another provider, which has no keys', LATE_AFTER_MS, true, []],
])('%s', async (_name, pauseMs, isProviderMode, told) => {
  const { answer, press, wait } = await open({ isProviderMode });
  const notices = [];
  const stop = onNotice(({ code }) => notices.push(code));
  answer(lost);
  await press();
  await wait(pauseMs);
  answer(after(0));
  expect(await press()).toBe('done');
  stop();
  expect(notices).toEqual(told);
});

it('sends an edited form under the unanswered key, and says so if the first had arrived', async () => {
  const { form, answer, press, keys } = await open();
  answer(lost);
  await press(5);
  answer(() => failure('IDEMPOTENCY_CONFLICT'));
  expect(await press(6)).toBe('refused');
  expect(form.action.error.code).toBe('EARLIER_REQUEST_ARRIVED');
  expect(keys()).toEqual(Array(TRIES + 1).fill(keys()[0]));
});

it('tells the outcome after the page was left, and keeps the key for the return', async () => {
  const { form, answer, start, wait, press, keys } = await open();
  answer(lost);
  start();
  form.show(false);
  form.show(true);
  start();
  await wait(0);
  expect(form.action.error.code).toBe('STILL_SENDING');
  await wait(RETRY_WAITS_MS.reduce((sum, ms) => sum + ms) + 100);
  expect(await screen.findByText(/No answer came/)).toBeTruthy();
  answer(after(0));
  expect(await press()).toBe('done');
  expect(new Set(keys()).size).toBe(1);
});

it('stops when the player leaves, and keeps the key for that player alone', async () => {
  const { store, answer, wait, keys } = await open();
  const send = () => store.dispatch(pay({ body: { amount: 5 } }));
  async function sendAs(username: string) {
    act(() => void store.dispatch(signedOut('asked')));
    act(() => void store.dispatch(signedIn({ token: username, user: { ...testUser, username } })));
    await Promise.all([send(), wait()]);
  }
  answer(lost, after(0));
  const first = send();
  await wait(0);
  await sendAs('another');
  expect(await first).toBeNull();
  await sendAs(testUser.username);
  expect(keys().map((key) => key === keys()[0])).toEqual([true, false, true]);
});

it('gives each subject a key of its own', async () => {
  const { store, answer, wait, keys } = await open();
  answer(after(10));
  await Promise.all([...['a', 'b', 'a'].map((subject) => store.dispatch(pay({}, { subject }))), wait()]);
  expect(keys()).toHaveLength(2);
  expect(new Set(keys()).size).toBe(2);
});

it('never repeats by itself against another provider', async () => {
  const { answer, press, keys } = await open({ isProviderMode: true });
  answer(lost);
  expect(await press()).toBe('unknown');
  expect(keys()).toEqual([undefined]);
});

it('never repeats by itself on a route that takes no key', async () => {
  const { api, press } = await open({ api: { 'POST /save': lost } }, save);
  expect(await press()).toBe('unknown');
  expect(api.calls('POST /save')).toHaveLength(1);
});

it('repeats a plain post that is safe to arrive twice', async () => {
  const answers = [lost, lost, after(0)];
  const { api, press } = await open({ api: { 'POST /save': () => answers.shift()() } }, repeated(save));
  expect(await press()).toBe('done');
  expect(api.calls('POST /save')).toHaveLength(3);
});

it('fetches again what it changes, even when no answer came', async () => {
  const { api, form, answer, press } = await open({ api: { 'GET /payments': [] } });
  api.on({ 'GET /payments': [5] });
  answer(lost);
  expect(await press()).toBe('unknown');
  jest.useRealTimers();
  await waitFor(() => expect(form.payments).toEqual([5]));
});

describe('after the page was left', () => {
  async function noticesOf(command, answer, then = () => undefined) {
    const { api, form, wait } = await open({}, command);
    api.on({ 'POST /pay': answer, 'POST /save': answer });
    const notices = [];
    const stop = onNotice(({ code }) => notices.push(code));
    act(() => void form.action.send({}).then(then));
    form.show(false);
    await wait();
    stop();
    return notices;
  }

  it.each([
    ['a payment', pay, after(10), 'WENT_THROUGH'],
    ['a refused payment', pay, () => failure('INSUFFICIENT_FUNDS'), 'INSUFFICIENT_FUNDS'],
    ['any other refusal', save, () => failure('FORBIDDEN'), 'FORBIDDEN'],
    ['any other lost reply', save, lost, 'OUTCOME_UNKNOWN'],
  ])('%s is told', async (_name, command, answer, code) => {
    expect(await noticesOf(command, answer)).toEqual([code]);
  });

  it('the words of the form itself come in place of the general ones', async () => {
    const tell = () => notify({ kind: 'success', code: 'PAID' });
    expect(await noticesOf(pay, after(10), tell)).toEqual(['PAID']);
  });
});

describe('after a reload in place of the reply', () => {
  const CLOSE = 'POST /requests/close';

  async function reloaded(close, scenario: Scenario = {}, meanwhile = () => undefined) {
    const tabStorage = sessionStorage;
    const before = await open({ tabStorage, api: { 'POST /pay': never } });
    before.start(987.65);
    await before.wait(0);
    before.unmount();
    jest.useRealTimers();
    meanwhile();
    const api = { [CLOSE]: close, 'POST /pay': after(0) };
    const site = await open({ tabStorage, api, ...scenario });
    await site.wait(100);
    return { ...site, lostKey: before.keys()[0] };
  }

  it.each([
    [true, /reloaded went through/],
    [false, /reloaded was not carried out/],
  ])('says what became of it (done: %s), and takes the next press as a new one', async (wasDone, told) => {
    const { api, store, press, keys, lostKey } = await reloaded({ wasDone });
    expect(await screen.findByText(told)).toBeTruthy();
    expect(api.calls(CLOSE).map(({ body }) => body)).toEqual([{ key: lostKey }]);
    expect(await store.dispatch(wasCarriedOut('/pay'))).toBe(wasDone);
    expect(await press()).toBe('done');
    expect(keys()).not.toContain(lostKey);
    expect(sessionStorage).toHaveLength(0);
  });

  it('sends nothing until it knows, and then holds back one press if the first was carried out', async () => {
    const { api, form, press, keys } = await reloaded(lost);
    expect(sessionStorage.getItem('unanswered')).not.toContain('987.65');
    expect(await press()).toBe('refused');
    api.on({ [CLOSE]: { wasDone: true } });
    expect(await press()).toBe('refused');
    expect(form.action.error.code).toBe('EARLIER_REQUEST_ARRIVED');
    expect(keys()).toEqual([]);
    expect(await press()).toBe('done');
  });

  it('asks again when the network returns', async () => {
    const { api, wait } = await reloaded(lost);
    api.on({ [CLOSE]: { wasDone: true } });
    dispatchEvent(new Event('online'));
    await wait(100);
    expect(await screen.findByText(/reloaded went through/)).toBeTruthy();
  });

  it('can only warn against another provider', async () => {
    const { api } = await reloaded({ wasDone: true }, { isProviderMode: true });
    expect(await screen.findByText(/No answer came/)).toBeTruthy();
    expect(api.calls(CLOSE)).toEqual([]);
  });

  const age = () => {
    const [[subject, key, madeAt]] = JSON.parse(sessionStorage.unanswered);
    sessionStorage.unanswered = JSON.stringify([[subject, key, madeAt - 2 * MAX_KEY_AGE_MS]]);
  };
  it.each([
    ["another player's key", { signedIn: { username: 'another' } }, undefined],
    ['an old key', {}, age],
    ['damaged storage', {}, () => void (sessionStorage.unanswered = '[null]')],
  ])('passes over %s', async (_name, scenario, meanwhile) => {
    const { api, press } = await reloaded({ wasDone: true }, scenario, meanwhile);
    expect(await press()).toBe('done');
    expect(api.calls(CLOSE)).toEqual([]);
  });

  it('keeps no key past a sign-out', async () => {
    const { store, wait } = await reloaded(lost, { storage: browserStorage });
    expect(sessionStorage).toHaveLength(1);
    act(() => void store.dispatch(signedOut('asked')));
    await wait(100);
    expect(sessionStorage).toHaveLength(0);
  });
});
