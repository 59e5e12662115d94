import type { Entry } from './catalogue';
import type { ReadJson } from './json-reader';
import { pluralsOf } from './plurals';
import { flatten, type FlatTexts, writeTexts } from './text-files';

/** An address for each namespace, as a definition's `texts` has for one language. */
export type TextFiles = Record<string, string>;

/** What a brand has written in one language. */
export class OwnTexts {
  #changed = new Set<string>();

  constructor(
    readonly language: string,
    private readonly texts = new Map<string, FlatTexts>(),
    private readonly files: TextFiles = {},
  ) {}

  static async read(language: string, files: TextFiles, readJson: ReadJson): Promise<OwnTexts> {
    const texts = new Map<string, FlatTexts>();
    for (const [namespace, address] of Object.entries(files))
      texts.set(namespace, flatten(await readJson(address)));
    return new OwnTexts(language, texts, files);
  }

  /** One for each form that the language writes. Undefined unless it has them all. */
  formsOf({ namespaces, key, isPlural }: Entry): string[] | undefined {
    const keys = isPlural
      ? pluralsOf(this.language).written.map(({ category }) => `${key}_${category}`)
      : [key];
    for (const namespace of namespaces) {
      const forms = keys.flatMap((each) => this.texts.get(namespace)?.get(each) ?? []);
      if (forms.length === keys.length) return forms;
    }
    return undefined;
  }

  /** With no forms, the text is ours again. */
  set({ namespaces, key, isPlural }: Entry, forms?: readonly string[]): void {
    const { all, written } = pluralsOf(this.language);
    const formFor = (category: string): string | undefined =>
      forms?.at(written.findIndex((form) => form.category === category));
    const changes = isPlural
      ? all.map((category) => [`${key}_${category}`, formFor(category)] as const)
      : [[key, forms?.[0]] as const];
    for (const namespace of namespaces) {
      const texts = this.texts.get(namespace) ?? new Map<string, string>();
      for (const [name, text] of changes) {
        if (texts.get(name) !== text) this.#changed.add(namespace);
        if (text === undefined) texts.delete(name);
        else texts.set(name, text);
      }
      this.texts.set(namespace, texts);
    }
  }

  fileOf(namespace: string): string {
    return writeTexts(namespace, this.texts.get(namespace) ?? new Map());
  }

  /** Stores the namespaces that changed, and returns the addresses of all. */
  async store(put: (content: string) => Promise<string>): Promise<TextFiles> {
    const files = new Map(Object.entries(this.files));
    for (const namespace of this.#changed) {
      if (this.texts.get(namespace)?.size) files.set(namespace, await put(this.fileOf(namespace)));
      else files.delete(namespace);
    }
    return Object.fromEntries(files);
  }
}
