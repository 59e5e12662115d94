import { nodePreset, webPreset } from './jest.preset.js';

const { TEST_DATABASE_URL } = process.env;

const IN_A_BROWSER = '{libs/web,libs/testing/site,apps/backoffice}';

export default {
  testTimeout: 60_000,
  // Nx's targets ask for a second worker.
  maxWorkers: 1,
  // Node never frees a suite's ES modules, and a worker that has grown spends its time collecting garbage.
  workerIdleMemoryLimit: '1GB',
  projects: [
    {
      ...nodePreset,
      displayName: 'node',
      testMatch: ['<rootDir>/{libs/shared,libs/server,apps/server,tools}/**/*.test.ts'],
    },
    { ...webPreset, displayName: 'web', testMatch: [`<rootDir>/${IN_A_BROWSER}/**/*.test.ts?(x)`] },
    // The server's `test` folders use a database: the embedded one above, and a server here if there is one.
    ...(TEST_DATABASE_URL
      ? [
          {
            ...nodePreset,
            displayName: 'postgres',
            testMatch: ['<rootDir>/{libs/server/*,apps/server}/test/**/*.test.ts'],
            globals: { PAVILION_POSTGRES_URL: TEST_DATABASE_URL },
          },
        ]
      : []),
  ],
};
