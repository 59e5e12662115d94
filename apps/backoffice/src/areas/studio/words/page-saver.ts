import { isApiError } from '@pavilion/api-client/core';
import type { ArticleId, BrandDefinition } from '@pavilion/contract';
import { PAGE_MAX, type PageText } from '@pavilion/contract/site';
import { isSame, messageOf } from '../../../kit';
import type { Editor } from '../editor';
import { RETRY_AFTER_MS } from '../saving/draft-saver';

const STORE_AFTER_MS = 500;
const TOO_LONG = `A page holds ${PAGE_MAX.bytes / 1000} kB of text at most. Shorten this one, or move a part to another page.`;

type Pages = NonNullable<BrandDefinition['pages']>;

/** One page in one language. */
export interface Place {
  article: ArticleId;
  language: string;
}

export interface Typed extends Place {
  page: PageText;
  /** The address that the draft had when the typing began. */
  base?: string;
  /** Why it is not stored yet. */
  problem?: string;
  /** The studio's frame shows the problem, and offers to undo the change. */
  isHeld?: boolean;
}

const keyOf = ({ article, language }: Place): string => `${article}/${language}`;

function withAddress(pages: Pages, { article, language }: Place, address: string | undefined): Pages {
  const given = <Value>(entries: Record<string, Value | undefined>): Record<string, Value> =>
    Object.fromEntries(Object.entries(entries).filter(([, value]) => value)) as Record<string, Value>;
  const written = given({ ...pages[article], [language]: address });
  return given({ ...pages, [article]: Object.keys(written).length > 0 ? written : undefined });
}

function kept(storageKey: string): Record<string, Typed> {
  try {
    return { ...JSON.parse(sessionStorage.getItem(storageKey) ?? '{}') };
  } catch {
    return {};
  }
}

/** Stores each page as it is typed, and puts its address in the draft. What is not stored yet outlives a reload. */
export class PageSaver {
  #typed: Record<string, Typed>;
  /** The changes of address that this saver made, which are no news to an open editor. */
  #steps = new Set<string>();
  #listeners = new Set<() => void>();
  #timer?: ReturnType<typeof setTimeout>;
  #running = Promise.resolve();
  #editor: Editor;
  #pages: Pages;
  #isOpen = false;
  /** Rises whenever something typed is given up, so that an open editor starts again. */
  undoings = 0;

  constructor(
    editor: Editor,
    private readonly store: (page: PageText) => Promise<string>,
    private readonly storageKey: string,
  ) {
    this.#editor = editor;
    this.#pages = editor.brand.pages ?? {};
    this.#typed = kept(storageKey);
  }

  state = (): Record<string, Typed> => this.#typed;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  follow(editor: Editor): void {
    this.#editor = editor;
    this.#pages = editor.brand.pages ?? {};
    if (editor.heldAt('pages') !== undefined) return;
    for (const typed of Object.values(this.#typed)) if (typed.isHeld) this.forget(typed);
  }

  /** What it returns makes a last try, and ends the retries. */
  open(): () => void {
    this.#isOpen = true;
    this.#storeIn(0);
    return () => {
      this.#isOpen = false;
      this.#storeIn(0);
    };
  }

  typedAt = (place: Place): Typed | undefined => this.#typed[keyOf(place)];

  isOwnStep = (from: string | undefined, to: string | undefined): boolean => this.#steps.has(`${from} ${to}`);

  edit(place: Place, page: PageText): void {
    const { base } = this.typedAt(place) ?? { base: this.#addressOf(place) };
    this.#keep(place, { ...this.typedAt(place), ...place, page, base });
    this.#storeIn(STORE_AFTER_MS);
  }

  /** Overrules a colleague who has changed the page since the typing began. */
  insist(place: Place): void {
    const typed = this.typedAt(place);
    if (typed) this.#keep(place, { ...typed, base: this.#addressOf(place) });
    this.#storeIn(0);
  }

  forget(place: Place): void {
    this.undoings += 1;
    this.#keep(place, undefined);
    if (this.#editor.heldAt('pages') !== undefined) this.#setPages(this.#pages);
  }

  remove(place: Place): void {
    this.undoings += 1;
    this.#keep(place, undefined);
    this.#setPages(withAddress(this.#pages, place, undefined));
  }

  #addressOf = ({ article, language }: Place): string | undefined => this.#pages[article]?.[language];

  #setPages(pages: Pages): void {
    this.#pages = pages;
    for (const typed of Object.values(this.#typed)) this.#keep(typed, { ...typed, isHeld: false });
    this.#editor.set('pages', Object.keys(pages).length > 0 ? pages : undefined);
  }

  #storeIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#running = this.#running.then(() => this.#storeAll())), ms);
  }

  async #storeAll(): Promise<void> {
    for (const typed of Object.values(this.#typed))
      if (typed.base === this.#addressOf(typed)) await this.#storeOne(typed);
    const troubled = Object.values(this.#typed).find(({ problem }) => problem);
    // Holding keeps the draft from being published without it, but would undo a change that is not saved yet.
    const { draft, hold } = this.#editor;
    if (!troubled?.problem || !isSame(this.#pages, draft.definition.pages ?? {})) return;
    hold('pages', '', troubled.problem);
    this.#keep(troubled, { ...troubled, isHeld: true });
  }

  async #storeOne(typed: Typed): Promise<void> {
    const isTooLong = new Blob([JSON.stringify(typed.page)]).size > PAGE_MAX.bytes;
    try {
      if (isTooLong) throw new Error(TOO_LONG);
      const address = await this.store(typed.page);
      const now = this.typedAt(typed);
      if (!now || now.base !== this.#addressOf(typed)) return;
      this.#steps.add(`${now.base} ${address}`);
      this.#setPages(withAddress(this.#pages, typed, address));
      this.#keep(
        typed,
        now.page === typed.page ? undefined : { ...now, base: address, problem: undefined, isHeld: false },
      );
    } catch (error) {
      const now = this.typedAt(typed);
      if (now) this.#keep(typed, { ...now, problem: isTooLong ? TOO_LONG : messageOf(error) });
      const isRefused = isTooLong || (isApiError(error) && error.status === 400);
      if (this.#isOpen && !isRefused) this.#storeIn(RETRY_AFTER_MS);
    }
  }

  #keep(place: Place, typed: Typed | undefined): void {
    const others = Object.entries(this.#typed).filter(([key]) => key !== keyOf(place));
    this.#typed = { ...Object.fromEntries(others), ...(typed && { [keyOf(place)]: typed }) };
    try {
      sessionStorage.setItem(this.storageKey, JSON.stringify(this.#typed));
    } catch {
      // With no storage, the browser's question before leaving is what is left.
    }
    this.#listeners.forEach((listener) => listener());
  }
}
