import { excerpt, isObject, ThemeFileError, type Json } from './theme-file';

export const MAX_TOKENS = 20_000;
export const MAX_TOKEN_DEPTH = 16;

export interface FileToken {
  /** With dots, as an alias writes it. */
  path: string;
  /** Its own or its group's, in lower case. */
  type: string | undefined;
  value: unknown;
  /** Tokens Studio lightens, darkens or mixes it. */
  isModified: boolean;
}

export interface TokenFile {
  json: Json;
  tokens: Map<string, FileToken>;
}

/** Tokens Studio's older form has no dollar signs. */
const isOlderToken = (node: Json): boolean =>
  'value' in node && (typeof node.type === 'string' || !isObject(node.value));

function typeOf(node: Json): string | undefined {
  const type = node.$type ?? node.type;
  return typeof type === 'string' ? type.trim().toLowerCase() : undefined;
}

function isModified({ $extensions }: Json): boolean {
  const studio = isObject($extensions) && $extensions['studio.tokens'];
  return isObject(studio) && isObject(studio.modify);
}

/** The steps of a JSON pointer such as `#/color/accent/$value`. */
export const pointerSteps = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));

export const nodeAt = (json: Json, steps: string[]): unknown =>
  steps.reduce<unknown>(
    (node, step) =>
      typeof node === 'object' && node && Object.hasOwn(node, step) ? (node as Json)[step] : undefined,
    json,
  );

/** Lists every token, with those that a group inherits through `$extends`. */
export function readTokenFile(file: Json): TokenFile {
  // Tokens Studio's first releases kept the sets under `values`.
  const json = isObject(file.values) && 'version' in file ? file.values : file;
  const tokens = new Map<string, FileToken>();
  let visits = 0;

  function inherit(reference: string, steps: string[], type: string | undefined, within: Json[]): void {
    const parent = nodeAt(
      json,
      reference.startsWith('#') ? pointerSteps(reference) : reference.slice(1, -1).split('.'),
    );
    const where = `${excerpt(steps.join('.'))} extends ${excerpt(reference)}`;
    if (!isObject(parent)) throw new ThemeFileError(`${where}, which is not a group in this file.`);
    if (within.includes(parent)) throw new ThemeFileError(`${where}, which leads back to itself.`);
    visit(parent, steps, type, within);
  }

  function visit(node: Json, steps: string[], groupType: string | undefined, within: Json[]): void {
    if (++visits > MAX_TOKENS)
      throw new ThemeFileError(`This file has over ${MAX_TOKENS} tokens and groups.`);
    if (within.length > MAX_TOKEN_DEPTH)
      throw new ThemeFileError(`This file’s groups nest over ${MAX_TOKEN_DEPTH} deep.`);
    const type = typeOf(node) ?? groupType;
    if (steps.length > 0 && ('$value' in node || '$ref' in node || isOlderToken(node))) {
      const path = steps.join('.');
      const value = '$ref' in node ? { $ref: node.$ref } : (node.$value ?? node.value);
      tokens.set(path, { path, type, value, isModified: isModified(node) });
      return;
    }
    if (typeof node.$extends === 'string') inherit(node.$extends, steps, type, [...within, node]);
    for (const [name, child] of Object.entries(node)) {
      const isProperty = name.startsWith('$') && name !== '$root';
      if (isObject(child) && !isProperty) visit(child, [...steps, name], type, [...within, node]);
    }
  }

  visit(json, [], undefined, []);
  return { json, tokens };
}
