import { Badge } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { Columns, Section, Sheet } from '../sheet/sheet';
import { Specimen } from '../sheet/specimen';
import styles from './foundations.module.css';
import { Copyable } from './token-table';
import { type Token, useTokens } from './use-tokens';

/** A token goes to the first group that takes it, so a new one is never left out. */
const GROUPS: [title: string, pattern: RegExp, lead: string][] = [
  [
    'Surfaces',
    /^--color-(bg|surface|scrim)/,
    'The page is `bg`. Cards are `surface`, what floats over them is `raised`, and wells are `sunken`. The `scrim` lies behind a panel.',
  ],
  [
    'Text and lines',
    /^--color-(text|border|focus)/,
    'Both texts are readable on every surface and soft fill. `border` divides, and `border-strong` is the edge of a control.',
  ],
  [
    'Accent',
    /^--color-(on-)?accent/,
    'The brand’s own. Fill the main button with `accent`, under `on-accent`. For words and icons take `accent-text`.',
  ],
  [
    'Status',
    /^--color-(positive|negative|warning|info)/,
    'For text and icons, each with a soft fill to stand on. Always say it in words too.',
  ],
  [
    'Prices',
    /^--color-(back|lay|flash|on-price)/,
    'Back is blue and lay is pink in every brand. See [prices](patterns--prices).',
  ],
  [
    'Art',
    /^--color-(on-)?art/,
    'Heroes, banners, scoreboards and game boards, which are dark in both themes.',
  ],
  ['Series', /^--color-series/, 'To tell crests and the lines of a chart apart. They mean nothing.'],
  ['Other roles', /^--color-/, '`paper` and `ink` are white and black in both themes, as a QR code needs.'],
  [
    'Component tokens',
    /^--(?!palette-)/,
    'Which role one component takes. Change one of these to restyle that component alone.',
  ],
  [
    'Palette',
    /^--/,
    'The colours themselves, derived from the brand’s accent. Only roles refer to them: never use one in a design.',
  ],
];

const isPaint = ({ value }: Token): boolean =>
  CSS.supports('color', value) || CSS.supports('background-image', value);

function Swatch({ name, value, alias }: Token): ReactElement {
  return (
    <li className={styles.swatch}>
      <span className={styles.chip} style={{ background: `var(${name})` }} />
      <div>
        <Copyable text={name} />
        <Copyable text={value} />
        {alias && <p>from {alias}</p>}
      </div>
    </li>
  );
}

export function ColourSheet(): ReactElement {
  const colours = useTokens().filter(isPaint);
  const groupOf = ({ name }: Token): unknown => GROUPS.find(([, pattern]) => pattern.test(name));
  return (
    <Sheet
      title="Colour"
      lead="Design with roles, and a screen is right in every brand and both themes. These are the values of the toolbar’s brand and theme: press one to copy it. Their [contrast figures](brands--tokens) are with the brand."
    >
      <Columns>
        <Specimen
          verdict="good"
          text="Take a role for what it means. A win is `positive` whatever the brand."
        >
          <Badge tone="positive">Won 49.40</Badge> <Badge tone="negative">Lost 20.00</Badge>
        </Specimen>
        <Specimen
          verdict="bad"
          text="The accent is green in one brand and orange in the next, and pink already means lay."
        >
          <Badge tone="accent">Won 49.40</Badge> <Badge tone="lay">Lost 20.00</Badge>
        </Specimen>
      </Columns>
      {GROUPS.map((group) => (
        <Section key={group[0]} title={group[0]} lead={group[2]}>
          <ul className={styles.swatches}>
            {colours.map((token) => groupOf(token) === group && <Swatch key={token.name} {...token} />)}
          </ul>
        </Section>
      ))}
    </Sheet>
  );
}
