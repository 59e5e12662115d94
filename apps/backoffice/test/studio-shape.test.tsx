import { type BrandDefinition, layoutOf } from '@pavilion/contract';
import { fireEvent, screen } from '@testing-library/react';
import { useState } from 'react';
import type { Editor } from '../src/areas/studio/editor';
import { ShapeTab } from '../src/areas/studio/shape/shape-tab';
import { linkFrom } from '../src/areas/studio/shape/typed-link';
import { renderInConsole } from './render-console';
import { draftOf } from './studio-fixtures';

async function open(first: Partial<BrandDefinition>) {
  const draft = draftOf({ brand: first });
  const seen = jest.fn();
  function Tab() {
    const [brand, setBrand] = useState(draft.definition);
    seen(brand);
    const set = (field: string, value: unknown) => setBrand((old) => ({ ...old, [field]: value }));
    return (
      <ShapeTab editor={{ draft, brand, set, problemAt: jest.fn(), show: jest.fn() } as unknown as Editor} />
    );
  }
  renderInConsole(<Tab />, {});
  await screen.findByText('What leads');
  return (): BrandDefinition => seen.mock.lastCall[0];
}
const click = (label: string | RegExp) => fireEvent.click(screen.getByLabelText(label));

test("arranging a casino's home page brings in no sports, until they are switched on", async () => {
  const brand = await open({ focus: 'casino' });
  click('Move Banners up');
  expect(brand().homeOrder.slice(2, 4)).toEqual(['banners', 'games']);
  expect(layoutOf(brand()).homeHidden).toEqual(['match-centre', 'in-play']);
  click('Matches');
  expect(layoutOf(brand()).homeHidden).toEqual(['match-centre']);
  expect(screen.queryByRole('switch', { name: /^Breaks and next steps/ })).toBeNull();

  fireEvent.click(screen.getByText('Drop my arrangement'));
  expect(layoutOf(brand()).homeHidden).toContain('in-play');
});

test('moving the games above the matches leaves a sports brand one, and each menu keeps its order', async () => {
  const brand = await open({ homeOrder: ['in-play', 'games'] });
  click('Move Top games up');
  expect(layoutOf(brand()).focus).toBe('sports');

  click('Move Live Sports up');
  click('Move Help down');
  expect(brand().menuOrder?.slice(0, 5)).toEqual(['/contactus', '/help', '/aboutus', '/inplay', '/sports']);
});

test('a pasted address becomes one labelled link', async () => {
  const brand = await open({});
  const field = screen.getByLabelText('Add a link of your own');
  fireEvent.change(field, { target: { value: ' www.jobs.example/open ' } });
  fireEvent.blur(field);
  fireEvent.click(screen.getByText('Add'));
  expect(brand().footerLinks).toEqual([
    { label: { en: 'jobs.example' }, url: 'https://www.jobs.example/open' },
  ]);
});

test.each([
  ['HTTPS://Shop.example/A', 'https://Shop.example/A'],
  ['help@shop.example', 'mailto:help@shop.example'],
  ['+39 06 1234-567', 'tel:+39061234567'],
  ['/promotion', '/promotion'],
  ['javascript:alert(1)', 'javascript:alert(1)'],
])('%s is sent to the server as %s', (typed, link) => expect(linkFrom(typed)).toBe(link));
