import { render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server.node';
import { BarChart, DataTable, LineChart, PriceCell, Progress, Skeleton } from '../src';
import { ARROW_MS, FLASH_MS, MIN_FLASH_GAP_MS } from '../src/price/use-flash';

test('a price flashes in the direction it moved, but not when it first appears', () => {
  const cell = (value?: number) => (
    <PriceCell side="back" label="Back" value={value} odds={value?.toFixed(2)} />
  );
  const { container, rerender } = render(cell());
  const moves = [2, 2.02, 1.99, undefined].map((value) => {
    rerender(cell(value));
    return container.querySelector('[data-move]')?.getAttribute('data-move');
  });
  expect(moves).toEqual([undefined, 'up', 'down', undefined]);
  expect(screen.getByRole('button')).toBeEnabled();
});

test('a price that keeps moving flashes once a second, and its arrow follows each move', () => {
  jest.useFakeTimers();
  const cell = (value: number) => <PriceCell side="back" label="Back" value={value} odds={String(value)} />;
  const { rerender } = render(cell(2));
  const marksAfter = (ms: number, value: number) => {
    jest.advanceTimersByTime(ms);
    rerender(cell(value));
    return { ...screen.getByRole('button').dataset };
  };
  const marks = [
    marksAfter(0, 3),
    marksAfter(FLASH_MS, 2),
    marksAfter(MIN_FLASH_GAP_MS - FLASH_MS, 1.5),
    marksAfter(ARROW_MS - 1, 1.5),
    marksAfter(1, 1.5),
  ];
  jest.useRealTimers();
  expect(marks).toEqual([
    { move: 'up', flash: '' },
    { move: 'down' },
    { move: 'down', flash: '' },
    { move: 'down' },
    {},
  ]);
});

test('a table shows a skeleton, then its rows or its empty state', () => {
  const table = (rows: string[], loading = false) => (
    <DataTable
      caption="Bets"
      columns={[{ key: 'team', header: 'Team', cell: String }]}
      rowKey={String}
      empty="None yet"
      {...{ rows, loading }}
    />
  );
  const { rerender } = render(table([], true));
  expect(screen.getByRole('table', { name: 'Bets', busy: true })).toBeInTheDocument();
  rerender(table(['Kings']));
  expect(screen.getByRole('cell')).toHaveTextContent('Kings');
  rerender(table([]));
  expect(screen.queryByRole('table')).toBeNull();
  expect(screen.getByText('None yet')).toBeInTheDocument();
});

test.each([
  [[1, 3, 2], 'M0 100L50 0L100 50'],
  [[2], 'M0 50L100 50'],
  [[1, NaN, 3], 'M0 100L100 0'],
  [[], undefined],
])('a line through %j is %s', (values, path) => {
  const { container } = render(<LineChart label="Price" values={values} />);
  expect(container.querySelector('.stroke')?.getAttribute('d')).toBe(path);
});

test('bars for a loss and a profit meet at zero', () => {
  const bars = [-25, 75].map((value) => ({ label: 'Day', value, text: String(value) }));
  const { container } = render(<BarChart label="Profit" bars={bars} />);
  const spans = [...container.querySelectorAll('rect')].map((bar) => [
    bar.getAttribute('x'),
    bar.getAttribute('width'),
  ]);
  expect(spans).toEqual([
    ['0%', '25%'],
    ['25%', '75%'],
  ]);
});

test('HTML made at build time has no style attribute, which the security policy would refuse', () => {
  const html = renderToString(
    <>
      <Skeleton width={80} />
      <Progress label="Sent" value={5} />
    </>,
  );
  expect(html).toContain('skeleton');
  expect(html).not.toContain('style=');
});
