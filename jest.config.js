import { nodePreset, webPreset } from './jest.preset.js';

const { TEST_DATABASE_URL, PAVILION_QUICK, PAVILION_FULL } = process.env;

/** Whole matches, real processes, races and fuzzing, which a quick run leaves out. */
const LONG_SUITES = [
  'test/built/installation',
  'test/feeds/(failures|live|replays|simulator)',
  'test/operations/',
  'test/concurrency',
  'test/cashier/races',
  'test/access/',
];
/** A quick run samples each feature's suites, to stay under ten minutes on two cores. These wait for the long run. */
const BEYOND_THE_SAMPLE = [
  'server/test/(exchange-model|pools|site-messages|site-settings|built/command)',
  'test/accounts/(codes|sessions)',
  'test/backoffice/players-and-reports',
  'test/bonus/offers',
  'test/cashier/requests',
  'test/kyc/uploads',
  'test/markets/(house-bets|profit)',
  'test/protection/(over-time|tally)',
  'test/providers/launch',
  'test/referral/referrals',
  'test/tables/shared-rounds',
  'feeds/test/cricket-script',
  'testing/web/test/guards',
  'auth/test/rules',
  'casino/src/tables/test/games',
  'sports-exchange/test/markets',
];
/** With PostgreSQL at hand, only a full run repeats these on the embedded database. The browser tests still use it. */
const ONCE_IS_ENOUGH = [
  'test/(access|accounts|backoffice|bonus|feeds|markets|protection|providers|real-money|referral|sportsbook|tables)/',
  'test/(concurrency|cashier/races|operations/fuzz)',
];
const testPathIgnorePatterns = PAVILION_QUICK ? [...LONG_SUITES, ...BEYOND_THE_SAMPLE] : [];

/** The tests that use a database again, on a PostgreSQL server. */
const onPostgres = {
  ...nodePreset,
  displayName: 'postgres',
  testMatch: ['<rootDir>/{apps,libs}/server/**/*.test.ts'],
  testPathIgnorePatterns: ['built/command', ...testPathIgnorePatterns],
  globals: { PAVILION_POSTGRES_URL: TEST_DATABASE_URL },
};

export default {
  testTimeout: 60_000,
  // Node never frees a suite's ES modules, and a worker that has grown spends its time collecting garbage.
  workerIdleMemoryLimit: '700MB',
  // A set-up that fails leaves its server running, and the run would never end.
  forceExit: true,
  projects: [
    {
      ...nodePreset,
      displayName: 'shared',
      testPathIgnorePatterns,
      testMatch: ['<rootDir>/libs/shared/**/*.test.ts', '<rootDir>/tools/**/*.test.ts'],
    },
    {
      ...nodePreset,
      displayName: 'server',
      testPathIgnorePatterns: [
        ...testPathIgnorePatterns,
        ...(TEST_DATABASE_URL && !PAVILION_FULL ? ONCE_IS_ENOUGH : []),
      ],
      testMatch: ['<rootDir>/libs/server/**/*.test.ts', '<rootDir>/apps/server/**/*.test.ts'],
    },
    {
      ...webPreset,
      displayName: 'web',
      testPathIgnorePatterns,
      testMatch: ['<rootDir>/libs/web/**/*.test.ts?(x)', '<rootDir>/libs/testing/web/**/*.test.ts?(x)'],
    },
    ...(TEST_DATABASE_URL ? [onPostgres] : []),
  ],
};
