import { devConfig } from '@pavilion/brand-build';
import type { InlineConfig } from 'vite';
import { BASE, CONSOLE_FOLDER, renderPage } from './page';

const renderDevPage = async (): Promise<string> => renderPage('/src/main.tsx', [], '/src/assets/icon.svg');

export const consoleDevConfig = (serverUrl: string): InlineConfig => ({
  ...devConfig(CONSOLE_FOLDER, serverUrl, renderDevPage),
  base: BASE,
});
