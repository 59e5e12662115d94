import { PageTurner } from '@pavilion/app-kit';
import { renderView } from '@pavilion/testing-web';
import { act, screen } from '@testing-library/react';
import { useState } from 'react';
import { clientOf, usePager } from '../src';

const client = clientOf('Rows');
const rows = client.get('/rows/:kind', { provides: ['Rows'] });

const api = {
  'GET /rows/:kind': ({ params, query: { cursor = '1' } }) => ({
    items: [`${params.kind}${cursor}`],
    nextCursor: cursor === '3' ? null : String(Number(cursor) + 1),
  }),
  'POST /change': {},
};

it('turns pages both ways, and starts again with each filter', async () => {
  function List() {
    const [kind, setKind] = useState('a');
    const pager = usePager(kind);
    const { currentData } = rows.useQuery({ params: { kind }, query: { cursor: pager.cursor } });
    return (
      <>
        <button onClick={() => setKind(kind === 'a' ? 'b' : 'a')}>Filter</button>
        <p>{currentData?.items}</p>
        <PageTurner {...pager.turns(currentData?.nextCursor)} />
      </>
    );
  }
  const { user } = await renderView(<List />, { api });
  await screen.findByText('a1');
  for (const [name, shown] of [
    ['Older', 'a2'],
    ['Older', 'a3'],
    ['Newer', 'a2'],
    ['Filter', 'b1'],
    ['Filter', 'a1'],
  ]) {
    await user.click(screen.getByRole('button', { name }));
    expect(await screen.findByText(shown)).toBeTruthy();
  }
});

it('adds pages on request, or gathers them all', async () => {
  const growing = client.getMore('/rows/:kind');
  const whole = client.get('/rows/:kind', { everyPage: true, transform: ({ items }) => items.join() });
  function List() {
    const { data, fetchNextPage } = growing.useInfiniteQuery({ params: { kind: 'a' } });
    return (
      <>
        <button onClick={() => fetchNextPage()}>{data?.pages.map(({ items }) => items).join()}</button>
        <p>{whole.useQuery({ params: { kind: 'b' } }).data}</p>
      </>
    );
  }
  const { user } = await renderView(<List />, { api });
  await user.click(await screen.findByText('a1'));
  expect(await screen.findByText('a1,a2')).toBeTruthy();
  expect(await screen.findByText('b1,b2,b3')).toBeTruthy();
});

it('escapes a parameter, and fetches again what a command invalidates', async () => {
  const List = () => <p>{rows.useQuery({ params: { kind: 'a?b' } }).data?.items}</p>;
  const site = await renderView(<List />, { api });
  await screen.findByText('a%3Fb1');
  site.api.on({ 'GET /rows/:kind': { items: ['new'] } });
  await act(() => site.store.dispatch(client.post('/change', { invalidates: ['Rows'] })()));
  expect(await screen.findByText('new')).toBeTruthy();
});

it('sends a body that holds a file as a form', async () => {
  const site = await renderView(null, { api });
  const image = new File(['x'], 'x.png');
  await act(() => site.store.dispatch(client.post('/change')({ body: { amount: 5, note: null, image } })));
  expect([...site.api.calls('POST /change')[0].body.keys()]).toEqual(['amount', 'image']);
});
