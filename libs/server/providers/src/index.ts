export { auditProviders } from './audit';
export { isSignedBy } from './hub88/signature';
export { providersMigrations } from './migrations';
export { createProviders, type Providers } from './providers';
export { startSandbox } from './sandbox/sandbox';
export { hub88From, PROVIDER_SETTINGS } from './settings';
