import { breakpointsIn, iconsIn } from './inventory';

test('an icon is listed once, by its own name, and a type is none', () => {
  const text = `import { useState } from 'react';
    import {\n  Menu as MenuIcon,\n  type LucideIcon,\n  Bell,\n} from 'lucide-react';
    import { Bell } from 'lucide-react';`;
  expect(iconsIn([{ library: 'shell', text }])).toEqual(['Bell', 'Menu']);
});

test('both sides of a width are one breakpoint, and heights and containers are none', () => {
  const sources = [
    { library: 'shell', text: '@media (max-width: 767px) and (max-height: 500px) { a { max-width: 20px } }' },
    {
      library: 'kit',
      text: '@media (min-width: 768px), (width < 1199px) {} @container (min-width: 600px) {}',
    },
  ];
  expect(breakpointsIn(sources)).toEqual([
    { from: 768, libraries: ['shell', 'kit'] },
    { from: 1199, libraries: ['kit'] },
  ]);
});
