/**
 * A paragraph, a bulleted list, or one of the forms below.
 * Any text may hold `**bold**`, `[a link](/path)` and gaps such as `{{brand}}`.
 */
export type Block = string | readonly string[] | SpecialBlock;

interface SpecialBlock {
  /** The name of a condition. The block is left out for a brand that does not meet it. */
  only?: string;
  /** Makes `text` an answer that opens on request. */
  question?: string;
  text?: string;
  /** A paragraph that stands out. */
  note?: string;
  /** The name of a table or list that the site works out. */
  figure?: string;
}

export interface Section {
  /** The part of the address after `#`. */
  id: string;
  title: string;
  only?: string;
  body: readonly Block[];
}

export interface PageText {
  title: string;
  lead: string;
  sections: readonly Section[];
}
