import type { Loader } from '../../kit/area';
import type { Editor } from './editor';

export interface StudioTab {
  id: string;
  title: string;
  load: Loader<{ editor: Editor }>;
}

export const TABS: StudioTab[] = [
  { id: 'look', title: 'Look', load: async () => (await import('./look/look-tab')).LookTab },

  { id: 'shape', title: 'Shape', load: async () => (await import('./shape/shape-tab')).ShapeTab },

  { id: 'words', title: 'Words', load: async () => (await import('./words/words-tab')).WordsTab },
  {
    id: 'languages',
    title: 'Languages',
    load: async () => (await import('./languages/languages-tab')).LanguagesTab,
  },

  { id: 'rules', title: 'Rules', load: async () => (await import('./rules/rules-tab')).RulesTab },
  { id: 'history', title: 'History', load: async () => (await import('./history/history-tab')).HistoryTab },
];
