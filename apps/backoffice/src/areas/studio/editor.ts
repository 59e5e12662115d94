import type { BrandDefinition } from '@pavilion/contract';
import type { BrandField, Draft, PreviewMessage } from '@pavilion/contract/studio';

export type PreviewView = Pick<PreviewMessage, 'path' | 'language' | 'audience' | 'mode'>;

/** What each tab of the studio works on. */
export interface Editor {
  /** As the server last had it. */
  draft: Draft;
  /** The draft's definition, under what is typed and not yet saved. */
  brand: BrandDefinition;
  /** The preview follows at once, and a save shortly after. Undefined returns a field to its default. */
  set: <Field extends BrandField>(field: Field, value: BrandDefinition[Field] | undefined) => void;
  /** For typing that cannot be read as a value. It is kept and not saved, and holds back publishing. */
  hold: (field: BrandField, typed: string, problem: string) => void;
  /** What `hold` was last given, until the field is set. */
  heldAt: (field: BrandField) => string | undefined;
  /** Counts as saving until what it returns is called: for typing that must become a file before it can be set. */
  markBusy: () => () => void;
  /** Why the server refused what is at a path, such as `headline.fr` or `footerLinks.0.url`, or anything under it. */
  problemAt: (path: string) => string | undefined;
  /** Turns the preview to what is being edited. */
  show: (view: Partial<PreviewView>) => void;
}
