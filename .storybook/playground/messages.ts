/** The toolbar's globals that the panel reads and sets. `playground` is what `settings.ts` writes. */
export interface Choice {
  brand: string;
  playground: string;
}

/** Between the manager and the panel's frame. The manager answers `ready` with a `choice`. */
export type PanelMessage = { playground: 'ready' } | { playground: 'choice'; choice: Choice };

export const PANEL_ID = 'pavilion/playground';
export const PANEL_STORY_ID = 'playground--panel';
