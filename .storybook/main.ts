import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig, runnerImport } from 'vite';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['./**/*.stories.tsx', '../libs/web/**/*.stories.tsx', '../apps/backoffice/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, enableCrashReports: false },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  async viteFinal(storybookConfig) {
    // Node cannot import the workspace's TypeScript by itself.
    const { module } = await runnerImport<typeof import('../tools/brand-build/src/vite-config')>(
      './tools/brand-build/src/vite-config.ts',
    );
    return mergeConfig(storybookConfig, {
      ...module.webConfig({ withReact: false }),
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
