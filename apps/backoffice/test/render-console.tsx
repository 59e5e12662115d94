import { type ApiHandlers, createMockApi } from '@pavilion/testing-web';
import { SettleTime } from '@pavilion/ui-kit';
import { act, fireEvent, render, screen } from '@testing-library/react';
import type { ReactElement } from 'react';
import { Provider } from 'react-redux';
import { MemoryRouter } from 'react-router-dom';
import { TapShield } from '../src/frame/tap-shield';
import { StaffContext } from '../src/kit/staff';
import { api as queries, createStore } from '../src/kit/store';

/** A view of the back office on a mocked API, for `admin`. */
export function renderInConsole(view: ReactElement, handlers: ApiHandlers, settleMs = 0) {
  const api = createMockApi(handlers);
  const store = createStore(api.fetch, { token: 'staff' });
  const { container } = render(
    <MemoryRouter>
      <Provider store={store}>
        <StaffContext value={{ username: 'admin', brands: [], refusedRoutes: [] }}>
          <SettleTime value={settleMs}>
            {view}
            <TapShield />
          </SettleTime>
        </StaffContext>
      </Provider>
    </MemoryRouter>,
  );
  /** As a poll does. */
  const refresh = () => act(async () => void store.dispatch(queries.util.invalidateTags(['all'])));
  return { api, refresh, container };
}

export const press = async (name: string | RegExp) =>
  fireEvent.click(await screen.findByRole('button', { name }));
export const type = (label: string | RegExp, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
