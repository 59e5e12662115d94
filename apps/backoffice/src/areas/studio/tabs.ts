import type { Loader } from '../../kit/area';
import type { Editor } from './editor';

export interface StudioTab {
  id: string;
  title: string;
  load: Loader<{ editor: Editor }>;
}

export const TABS: StudioTab[] = [
  // Look

  // Shape

  // Words and Languages

  // Rules and History
];
