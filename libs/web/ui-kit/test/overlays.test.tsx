import { act, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { Button, Confirm, Menu, SidePanel, TextField, Toaster, dismissToasts, showToast } from '../src';

const button = (name: string) => screen.getByRole('button', { name });

function Panels() {
  const [panel, setPanel] = useState('');
  return (
    <>
      <Button onClick={() => setPanel('first')}>Open</Button>
      <Menu
        label="Account"
        trigger="Account"
        items={[{ id: 'open', label: 'Log in', onSelect: () => setPanel('first') }]}
      />
      {panel && (
        <SidePanel key={panel} open title={panel} closeLabel="Close" onClose={() => setPanel('')}>
          <TextField label="Name" />
          <Button onClick={() => setPanel('second')}>Next</Button>
        </SidePanel>
      )}
    </>
  );
}

test('a panel traps the focus, and returns it even after giving way to another', async () => {
  render(<Panels />);
  await userEvent.click(button('Open'));
  expect(screen.getByLabelText('Name')).toHaveFocus();
  await userEvent.keyboard('{Tab}{Tab}{Tab}');
  expect(screen.getByLabelText('Name')).toHaveFocus();
  await userEvent.click(button('Next'));
  expect(screen.getByRole('dialog', { name: 'second' })).toContainElement(
    document.activeElement as HTMLElement,
  );
  await userEvent.keyboard('{Escape}');
  await waitFor(() => expect(button('Open')).toHaveFocus());
});

test('a menu opens from the keyboard, and gets the focus back from the panel that it opened', async () => {
  render(<Panels />);
  const styleCount = document.querySelectorAll('style').length;
  await userEvent.keyboard('{Tab}{Tab}{ArrowDown}');
  await userEvent.click(await screen.findByRole('menuitem', { name: 'Log in' }));
  await screen.findByRole('dialog');
  expect(document.querySelectorAll('style')).toHaveLength(styleCount);
  await userEvent.click(button('Close'));
  await waitFor(() => expect(button('Account')).toHaveFocus());
});

test('a confirmation starts on the safe answer, and holds still while busy', async () => {
  const props = {
    open: true,
    title: 'Sure?',
    confirmLabel: 'Yes',
    cancelLabel: 'No',
    onConfirm: jest.fn(),
    onCancel: jest.fn(),
  };
  const { rerender } = render(<Confirm {...props} />);
  expect(button('No')).toHaveFocus();
  await waitFor(() => expect(button('Yes')).not.toHaveAttribute('aria-disabled'));
  await userEvent.click(button('Yes'));
  rerender(<Confirm {...props} busy />);
  await userEvent.click(button('Yes'));
  await userEvent.keyboard('{Escape}');
  expect(props.onConfirm).toHaveBeenCalledTimes(1);
  expect(props.onCancel).not.toHaveBeenCalled();
});

test('toasts wait for their code; a confirmation lasts 1 s without a close button and an error 5 s', async () => {
  jest.useFakeTimers();
  const pass = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));
  showToast({ kind: 'success', message: 'Saved', brief: true });
  showToast({ kind: 'error', message: 'Refused' });
  showToast({ kind: 'error', message: 'Refused' });
  render(<Toaster label="Messages" closeLabel="Dismiss" />);
  await pass(0);
  await pass(0);
  await pass(900);
  expect(
    screen
      .getAllByRole('listitem')
      .map((toast) => toast.textContent)
      .sort(),
  ).toEqual(['Refused', 'Saved']);
  expect(screen.getAllByRole('button', { name: 'Dismiss' })).toHaveLength(1);
  await pass(500);
  expect(screen.queryByText('Saved')).toBeNull();
  await pass(3500);
  expect(screen.getByText('Refused')).toBeInTheDocument();
  await pass(500);
  expect(screen.queryByText('Refused')).toBeNull();
  dismissToasts();
  jest.useRealTimers();
});
