// The manifest is on the landing page, where each import of its own would add a list of chunks.
import type { LoadView } from '@pavilion/app-kit';

export { Prompt } from './prompts/prompt';
export { Shortcuts } from './prompts/shortcuts';
export { SittingWatch } from './sitting/sitting-watch';

export const loadPage: LoadView = async () => (await import('./limits-page')).LimitsPage;
