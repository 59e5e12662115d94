import type { BrandDefinition } from '@pavilion/contract';

/** What the studio posts to the preview in its frame, at each change and after each `PreviewReady`. */
export interface PreviewMessage {
  type: 'pavilion:preview';
  definition: BrandDefinition;
  /** The definition's `themeCss`. */
  css: string;
  mode: 'dark' | 'light';
  language: string;
  audience: 'visitor' | 'player';
  /** A page to go to. The preview goes there when this changes. */
  path?: string;
}

/** What the preview posts to the studio once it listens. */
export interface PreviewReady {
  type: 'pavilion:preview-ready';
}
