import { renderView } from '@pavilion/testing-web';
import { act, screen } from '@testing-library/react';
import { SportsPage } from '../src/views';
import { derby } from './matches';
import { exchange } from './scenario';

afterEach(() => localStorage.clear());

test("a visitor's star does not undo those of another tab", async () => {
  const { user } = await renderView(<SportsPage />, exchange({ signedIn: false }));
  const star = await screen.findByLabelText(`Favourite: ${derby.name}`);
  localStorage.favourites = '["match:1"]';
  act(() => void dispatchEvent(new StorageEvent('storage', { key: 'favourites' })));
  await user.click(star);
  expect(JSON.parse(localStorage.favourites)).toEqual(['match:1', 'match:4']);
});
