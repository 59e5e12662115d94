import { RETRY_WAITS_MS } from '@pavilion/api-client';
import { createMockApi, failure } from '@pavilion/testing-web';
import { SettleTime } from '@pavilion/ui-kit';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { Provider } from 'react-redux';
import { AdjustPanel } from '../src/areas/players/adjust-panel';
import { StaffContext } from '../src/kit/staff';
import { createStore } from '../src/kit/store';
import { STORY_PLAYER } from './story-player';

const ADJUST = 'POST /admin/players/:id/adjustments';

afterEach(() => jest.useRealTimers());

test('an adjustment keeps its key through a lost reply, a 429 and a closed panel', async () => {
  const api = createMockApi({
    'GET /admin/approvals': { items: [], nextCursor: null },
    [ADJUST]: () =>
      api.calls(ADJUST).length === 1
        ? Promise.reject(new Error('offline'))
        : failure('RATE_LIMITED', { seconds: 9 }),
  });
  const store = createStore(api.fetch, { token: 'staff' });
  const onClose = jest.fn();

  async function openAndAdd() {
    const panel = render(
      <Provider store={store}>
        <StaffContext value={{ brands: [], refusedRoutes: [] }}>
          <SettleTime value={0}>
            <AdjustPanel player={STORY_PLAYER} onClose={onClose} />
          </SettleTime>
        </StaffContext>
      </Provider>,
    );
    fireEvent.change(await screen.findByLabelText(/Amount/), { target: { value: '50' } });
    fireEvent.change(screen.getByLabelText(/Reason/), { target: { value: 'Goodwill' } });
    jest.useFakeTimers();
    fireEvent.click(screen.getByRole('button', { name: /^Add / }));
    await act(() => jest.advanceTimersByTimeAsync(10_000));
    jest.useRealTimers();
    return panel;
  }

  const first = await openAndAdd();
  expect(screen.getByText(/No answer came/)).toBeVisible();
  first.unmount();
  api.on({ [ADJUST]: { cash: 2670 } });
  await openAndAdd();

  expect(onClose).toHaveBeenCalledTimes(1);
  const keys = api.calls(ADJUST).map(({ headers }) => headers['Idempotency-Key']);
  expect(keys[0]).toBeTruthy();
  expect(keys).toEqual(Array(RETRY_WAITS_MS.length + 2).fill(keys[0]));
});
