import { useMediaQuery } from '@pavilion/app-kit';
import { Badge } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { breakpoints } from 'virtual:inventory';
import { Points, Section, Sheet } from '../sheet/sheet';
import { SheetTable } from '../sheet/sheet-table';
import { Copyable } from './token-table';

const LAYOUTS = [
  [
    'Phone',
    '(max-width: 767px)',
    'Design at 360 × 640. One column, the navigation at the bottom, the slip as a sheet, and every control 44 px high.',
  ],
  [
    'Tablet',
    '(min-width: 768px) and (max-width: 1023px)',
    'Design at 768. Cards have more padding, and with a mouse the controls are lower.',
  ],
  [
    'Desktop',
    '(min-width: 1024px)',
    'Design at 1440. The bottom navigation goes, and the slip is docked beside the page.',
  ],
] as const;

const RULES = [
  'A component that can stand in a narrow column goes by its own width, and not the window’s. A [table](kit-data-table) becomes cards at 640 px.',
  'At 360 × 640, in French, a result, a refusal and the main button are in view, and nothing scrolls sideways.',
  'Names wrap. They are never cut short.',
];

function IsNow({ query }: { query: string }): ReactElement | false {
  return useMediaQuery(query) && <Badge tone="accent">This window</Badge>;
}

export function BreakpointsSheet(): ReactElement {
  const layouts = LAYOUTS.map(([name, query, changes]) => [
    <span key="name">
      <b>{name}</b> <IsNow query={query} />
    </span>,
    <Copyable key="query" text={`@media ${query}`} />,
    changes,
  ]);
  const widths = breakpoints.map(({ from, libraries }) => [
    <Copyable key="from" text={`${from}px`} />,
    libraries.join(', '),
  ]);
  return (
    <Sheet
      title="Breakpoints"
      lead="Three layouts, which the toolbar’s viewport button shows. They have no tokens, because a media query cannot read a CSS variable."
    >
      <SheetTable caption="Layouts" heads={['Layout', 'Query', 'What changes']} rows={layouts} />
      <Section title="Rules">
        <Points of={RULES} />
      </Section>
      <Section title="Every width in use" lead="Read from the stylesheets. Prefer one of these to a new one.">
        <SheetTable caption="Widths in use" heads={['The wider layout starts at', 'In']} rows={widths} />
      </Section>
    </Sheet>
  );
}
