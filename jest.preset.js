import { readFileSync } from 'node:fs';

const { paths } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8'),
).compilerOptions;

const aliases = Object.fromEntries(
  Object.entries(paths).map(([alias, [file]]) => [`^${alias}$`, `<rootDir>/${file}`]),
);

const swc = (moduleType) => [
  '@swc/jest',
  {
    jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } },
    module: { type: moduleType },
  },
];

const common = {
  cacheDirectory: '<rootDir>/.cache/jest',
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.nx', '<rootDir>/.cache'],
};

/** Server code runs as real ES modules, which PGlite needs. */
export const nodePreset = {
  ...common,
  testEnvironment: '<rootDir>/tools/workspace/node-with-shared-server.js',
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '/(libs/server/[^/]+|apps/server)/test/.*\\.test\\.ts$': '<rootDir>/tools/workspace/leave-sandbox.js',
    '\\.ts$': swc('es6'),
  },
  moduleNameMapper: aliases,
};

export const webPreset = {
  ...common,
  testEnvironment: '<rootDir>/tools/workspace/jsdom-with-fetch.js',
  testEnvironmentOptions: { url: 'http://localhost/' },
  // These packages ship ES modules only.
  transform: { '\\.tsx?$|node_modules.@(noble|scure).*\\.js$': swc('commonjs') },
  transformIgnorePatterns: ['/node_modules/(?!@noble/|@scure/)'],
  moduleNameMapper: {
    '\\.css$': 'identity-obj-proxy',
    '\\.(svg|png|webp|jpe?g|gif|avif|woff2)(\\?.*)?$|\\?url$': '<rootDir>/tools/workspace/asset-stub.json',
    ...aliases,
  },
  setupFilesAfterEnv: ['@testing-library/jest-dom'],
};
