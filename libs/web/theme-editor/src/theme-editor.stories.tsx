import { useBrand } from '@pavilion/app-kit';
import type { BrandTheme } from '@pavilion/theme';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { ContrastFigures } from './contrast-figures';
import { ContrastTable } from './contrast-table';
import { ThemeControls } from './theme-controls';
import { TokenFiles } from './token-files';

export default { title: 'Back office/Theme editor' } satisfies Meta;

function Editor(): ReactElement {
  const brand = useBrand();
  const [theme, setTheme] = useState<BrandTheme>(brand.theme);
  return (
    <div style={{ display: 'grid', gap: 'var(--space-5)', maxWidth: 520 }}>
      <ThemeControls theme={theme} onChange={setTheme} />
      <ContrastFigures theme={theme} />
      <TokenFiles brand={{ ...brand, theme }} onChange={setTheme} />
      <ContrastTable theme={theme} mode="dark" />
    </div>
  );
}

export const Controls: StoryObj = { render: () => <Editor /> };
