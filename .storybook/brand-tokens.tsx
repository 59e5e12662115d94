import { useBrand } from '@pavilion/app-kit';
import { COMPONENT_TOKENS, ROLES, paletteOf, type ThemeMode } from '@pavilion/theme';
import { ContrastTable } from '@pavilion/theme-editor';
import { Card, PageHeading } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import styles from './brand-pages.module.css';

const SIZES = ['2xs', 'xs', 'sm', 'md', 'lg', 'xl', '2xl', '3xl'];
const CORNERS = ['sm', 'md', 'lg', 'xl'];

function Swatches({ prefix, tokens }: { prefix: string; tokens: Record<string, string> }): ReactElement {
  return (
    <ul className={styles.swatches}>
      {Object.entries(tokens).map(([name, value]) => (
        <li key={name} className={styles.swatch}>
          <span className={styles.chip} style={{ background: `var(${prefix}${name})` }} />
          <span>
            <b>{prefix + name}</b>
            <span className={styles.value}>{value}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function BrandTokens({ mode }: { mode: ThemeMode }): ReactElement {
  const { name, theme } = useBrand();
  const given = Object.entries(theme).map((entry) => entry.join(' '));
  return (
    <div className={styles.page}>
      <PageHeading title={`${name}, ${mode}`} description={`Derived from ${given.join(', ')}.`} />
      <Card title="Roles" description="What a colour is for. Stylesheets use these.">
        <Swatches prefix="--color-" tokens={ROLES} />
      </Card>
      <ContrastTable theme={theme} mode={mode} />
      <Card title="Palette" description="The colours themselves. Only roles refer to them.">
        <Swatches prefix="--palette-" tokens={paletteOf(theme, mode)} />
      </Card>
      <Card title="Components" description="One component's colours.">
        <Swatches prefix="--" tokens={COMPONENT_TOKENS} />
      </Card>
      <Card title="Type and corners">
        {SIZES.map((size) => (
          <div key={size} style={{ fontSize: `var(--text-${size})` }}>
            {size} 1,234.50
          </div>
        ))}
        <div className={styles.corners}>
          {CORNERS.map((size) => (
            <span key={size} style={{ borderRadius: `var(--radius-${size})` }}>
              {size}
            </span>
          ))}
        </div>
      </Card>
    </div>
  );
}
