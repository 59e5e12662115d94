import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig, runnerImport } from 'vite';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['./**/*.stories.tsx', '../libs/web/**/*.stories.tsx', '../apps/backoffice/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, enableCrashReports: false },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  typescript: {
    // The default reader knows no types: it calls every choice "union", and misses inherited props.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      tsconfigPath: 'libs/web/ui-kit/tsconfig.json',
      include: ['libs/web/ui-kit/src/**/*.tsx'],
      exclude: ['**/*.{stories,guide}.tsx', '**/story-support/*'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ parent }) => !parent?.fileName.includes('node_modules'),
    },
  },
  async viteFinal(storybookConfig) {
    // Node cannot import the workspace's TypeScript by itself.
    const { module } = await runnerImport<typeof import('../tools/brand-build/src/vite-config')>(
      './tools/brand-build/src/vite-config.ts',
    );
    const scan = await runnerImport<typeof import('../tools/storybook/inventory')>(
      './tools/storybook/inventory.ts',
    );
    return mergeConfig(mergeConfig(storybookConfig, module.webConfig({ withReact: false })), {
      plugins: [scan.module.inventory()],
      logLevel: 'warn',
      build: {
        reportCompressedSize: false,
        chunkSizeWarningLimit: 2000,
        rolldownOptions: { checks: { pluginTimings: false, moduleLevelDirective: false } },
      },
    });
  },
};

export default config;
