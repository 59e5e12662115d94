import type { BrandDefinition } from '@pavilion/contract';
import type { BrandField, Draft } from '@pavilion/contract/studio';

/** What each tab of the studio works on. */
export interface Editor {
  /** As the server last had it. */
  draft: Draft;
  /** The draft's definition, under what is typed and not yet saved. */
  brand: BrandDefinition;
  /** The preview follows at once, and a save shortly after. Undefined returns a field to its default. */
  set: <Field extends BrandField>(field: Field, value: BrandDefinition[Field] | undefined) => void;
  /** Why the server refused what is at a path, such as `headline.fr` or `footerLinks.0.url`, or anything under it. */
  problemAt: (path: string) => string | undefined;
  /** Turns the preview to what is being edited. */
  show: (view: { path?: string; language?: string; audience?: 'visitor' | 'player' }) => void;
}
