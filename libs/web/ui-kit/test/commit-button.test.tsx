import { act, fireEvent, render, screen } from '@testing-library/react';
import { CommitButton } from '../src';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function pressAfter(ms: number) {
  act(() => jest.advanceTimersByTime(ms));
  fireEvent.click(screen.getByRole('button'));
}

test('it ignores a press just after it appears, changes its meaning or was pressed', () => {
  const onClick = jest.fn();
  const { rerender } = render(<CommitButton meaning="start" onClick={onClick} />);
  pressAfter(300);
  expect(onClick).toHaveBeenCalledTimes(0);
  pressAfter(200);
  pressAfter(300);
  expect(onClick).toHaveBeenCalledTimes(1);

  act(() => jest.advanceTimersByTime(500));
  expect(screen.getByRole('button')).not.toHaveAttribute('aria-disabled');
  rerender(<CommitButton meaning="cash out" onClick={onClick} />);
  expect(screen.getByRole('button')).toHaveAttribute('aria-disabled', 'true');
  pressAfter(300);
  expect(onClick).toHaveBeenCalledTimes(1);
  pressAfter(200);
  expect(onClick).toHaveBeenCalledTimes(2);
});

test('it submits its form once for a double tap', () => {
  const onSubmit = jest.fn((event) => event.preventDefault());
  render(
    <form onSubmit={onSubmit}>
      <CommitButton type="submit" />
    </form>,
  );
  pressAfter(500);
  pressAfter(300);
  expect(onSubmit).toHaveBeenCalledTimes(1);
});
