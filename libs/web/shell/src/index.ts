export { createRuntime, type Runtime } from './runtime/runtime';
export { SiteProviders } from './runtime/site-providers';
export { Shell } from './shell';
export { startSite } from './start-site';
export { Toasts } from './notices/toasts';
