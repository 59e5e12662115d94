import type { StoryObj } from '@storybook/react-vite';
import { area } from '../src/areas/studio';
import { consoleStory } from './console-story';
import { mockDraft, type StudioScenario } from './studio-fixtures';

/** The studio, open at a tab, on a draft that takes every save. */
export const studioStory = (tab: string, scenario: StudioScenario = {}): StoryObj =>
  consoleStory(area, { path: `/brands/north/studio?tab=${tab}`, api: mockDraft(scenario).handlers });
