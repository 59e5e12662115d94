export { createTestSite, type Scenario, type TestSite } from './create-test-site';
export * from './fixtures';
export { type ApiCall, type ApiHandlers, createMockApi, failure, never } from './mock-api';
export type { MockSocket } from './mock-socket';
export { renderSite, renderView } from './render';
export { StoryProviders } from './story-providers';
export { testBrand } from './test-brand';
