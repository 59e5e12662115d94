import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import * as kit from '../src';
import type { Guide } from '../src/story-support/guide';

const SOURCE = 'libs/web/ui-kit/src';
const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' });
const guided = files.flatMap((file) => /^(.*)\.guide\.tsx$/.exec(file)?.[1] ?? []);
const guideOf = async (name: string): Promise<Guide> => (await import(`../src/${name}.guide`)).guide;
const storiesOf = (name: string) => readFileSync(join(SOURCE, `${name}.stories.tsx`), 'utf8');

test('every component of the kit has a guide, beside the stories whose page shows it', async () => {
  const covered: unknown[] = [kit.KitStyles];
  for (const name of guided) covered.push(...(await guideOf(name)).covers);
  const components = Object.entries(kit).filter(
    ([name, value]) => /^[A-Z]/.test(name) && typeof value === 'function',
  );
  expect(components.length).toBeGreaterThan(30);
  expect(components.filter(([, value]) => !covered.includes(value)).map(([name]) => name)).toEqual([]);
  expect(guided.filter((name) => !existsSync(join(SOURCE, `${name}.stories.tsx`)))).toEqual([]);
});

test('every control has a grid of its states', () => {
  const controls = guided.filter((name) => /^(buttons|fields|navigation|phone|price)\b/.test(name));
  expect(controls.filter((name) => !storiesOf(name).includes('export const States'))).toEqual([]);
});

describe('the keys that a guide lists work in its good example', () => {
  async function show(name: string) {
    render((await guideOf(name)).good.shows);
    const user = userEvent.setup();
    await user.tab();
    return async (keys: string) => {
      await user.keyboard(keys);
      return document.activeElement as HTMLElement;
    };
  }

  test('tabs', async () => {
    const press = await show('navigation/tabs');
    for (const [key, open] of [
      ['ArrowRight', 'settled'],
      ['ArrowRight', 'open'],
      ['End', 'settled'],
      ['Home', 'open'],
    ]) {
      await press(`{${key}}`);
      await screen.findByText(`Your ${open} bets.`);
    }
    expect((await press('{Tab}')).getAttribute('role')).toBe('tabpanel');
  });

  test('a menu', async () => {
    const press = await show('navigation/menu');
    await press('{ArrowDown}');
    await screen.findByRole('menu');
    const reached = [];
    for (const keys of ['{End}', '{ArrowDown}', '{ArrowUp}', '{Home}', 'm', '{Escape}'])
      reached.push((await press(keys)).textContent);
    expect(reached).toEqual(['Sign out', 'Profile', 'Sign out', 'Profile', 'My bets', 'Account']);
  });

  test.each([
    ['overlays/confirm', 'Keep it'],
    ['overlays/side-panel', 'Mobile number'],
    ['overlays/bottom-sheet', 'Bet slip'],
  ])('%s starts on "%s", and Escape returns to its button', async (name, first) => {
    const press = await show(name);
    const opener = document.activeElement;
    expect(await press('{Enter}')).toHaveAccessibleName(first);
    expect(await press('{Escape}')).toBe(opener);
  });

  test('a toast', async () => {
    const press = await show('toasts/toaster');
    await press('{Enter}');
    await screen.findByText('Bet matched');
    expect(await press('{Alt>}t{/Alt}')).toHaveTextContent('Bet matched');
  });
});
