/** By path within a site's folder. */
export type Files = Map<string, string | Uint8Array>;

/** What a build keeps beside its assets, so that the server can make its pages for another definition. */
export const RENDERER = { script: 'renderer/site.mjs', bundleMap: 'renderer/bundle.json' } as const;

export interface Chunk {
  path: string;
  isEntry: boolean;
  imports: string[];
  styles: string[];
  /** The translations in it, each as `LANGUAGE/NAMESPACE`. */
  texts: string[];
}

/** What pages need to know of a site's bundle. Paths are within its folder. */
export interface BundleMap {
  chunks: Chunk[];
  /** The text of each style sheet. */
  styles: Record<string, string>;
  fonts: string[];
}
