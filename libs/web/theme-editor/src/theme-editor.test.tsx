import { designTokens, type BrandTheme } from '@pavilion/theme';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { ThemeControls, TokenFiles } from './index';

const START: BrandTheme = { accent: '#3ee6b0', tint: '#3b4bc8' };
let theme: BrandTheme;

function Editor({ onUploadFont }: { onUploadFont?: any }) {
  const [current, onChange] = useState(START);
  theme = current;
  return (
    <>
      <ThemeControls theme={current} onChange={onChange} onUploadFont={onUploadFont} />
      <TokenFiles brand={{ id: 'test', name: 'Test', theme: current }} onChange={onChange} />
    </>
  );
}

const retype = async (label: string, text: string) => {
  await userEvent.clear(screen.getByLabelText(label));
  await userEvent.keyboard(`${text}{Tab}`);
};

test('takes a colour as pasted, says where it shifts, and goes back from a mistyped one', async () => {
  render(<Editor />);
  await retype('Accent', '255, 215, 0');
  expect(screen.getByLabelText('Accent')).toHaveValue('#ffd700');
  expect(screen.getByLabelText('Accent')).toHaveAccessibleDescription(/#\w{6} in the light theme/);

  await retype('Accent', '#12345');
  expect(screen.getByRole('alert')).toHaveTextContent('Give a solid colour');
  await retype('Background tint', '');
  expect(theme).toStrictEqual({ accent: '#ffd700' });
});

test('a slow upload keeps what was changed meanwhile, and a refused one says why', async () => {
  const font = { name: 'House', url: '/house.woff2' };
  let upload: { resolve: (font: object) => void; reject: (error: Error) => void };
  render(<Editor onUploadFont={() => new Promise((resolve, reject) => (upload = { resolve, reject }))} />);
  const choose = () =>
    userEvent.upload(screen.getByLabelText(/Upload a text font/), new File(['x'], 'house.woff2'));

  await choose();
  upload!.reject(new Error('This font is damaged.'));
  expect(await screen.findByRole('alert')).toHaveTextContent('This font is damaged.');

  await choose();
  await userEvent.click(screen.getByRole('radio', { name: 'Round' }));
  upload!.resolve(font);
  await screen.findByRole('radio', { name: /^House/, checked: true });
  expect(theme).toEqual({ ...START, radius: 'round', textFont: font });
});

test('an import is reported, and can be undone', async () => {
  render(<Editor />);
  const theirs: BrandTheme = { accent: '#ff0066', headingFont: 'oswald' };
  const text = JSON.stringify(designTokens({ name: 'Theirs', theme: theirs }, 'dark'));
  // jsdom's files cannot be read.
  const file = Object.assign(new File([text], 'theirs.json'), {
    arrayBuffer: () => new Response(text).arrayBuffer(),
  });
  await userEvent.upload(screen.getByLabelText('Import a theme'), file);
  expect(await screen.findByRole('status')).toHaveTextContent(
    /Accent: #ff0066 from base.accent.*Oswald.*Background tint: back to the default.*Not taken/,
  );
  expect(theme).toEqual(theirs);
  await userEvent.click(screen.getByRole('button', { name: 'Undo the import' }));
  expect(theme).toEqual(START);
});
