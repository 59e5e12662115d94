import { excerpt, isObject, ThemeFileError } from './theme-file';
import { nodeAt, pointerSteps, type FileToken, type TokenFile } from './token-tree';

/** Aliases followed and parts read for one token. A few aliases that each name the next twice would take for ever. */
const MAX_RESOLVING_STEPS = 200;
const MAX_VALUE_LENGTH = 500;

const WHOLE_ALIAS = /^\{([^{}]+)\}$|^\$([\w.-]+)$/;

/** Tokens Studio's aliases leave out the name of the set. The token's own set comes first, and then the last. */
function targetOf({ json, tokens }: TokenFile, alias: string, from: FileToken): FileToken | undefined {
  const sets = [from.path.split('.')[0], ...Object.keys(json).reverse()];
  const names = [alias, alias.replace(/\.value$/, '')];
  const path = ['', ...sets.map((set) => `${set}.`)]
    .flatMap((prefix) => names.map((name) => prefix + name))
    .find((candidate) => tokens.has(candidate));
  return tokens.get(path ?? '');
}

/** A token's value with every alias and `$ref` in it replaced. */
export function resolveToken(file: TokenFile, token: FileToken): unknown {
  let steps = 0;

  function follow(name: string, value: unknown, from: FileToken, trail: string[]): unknown {
    if (trail.includes(name)) {
      throw new ThemeFileError(`its aliases go round in a circle (${excerpt([...trail, name].join(' → '))})`);
    }
    if (from.isModified)
      throw new ThemeFileError(`Tokens Studio modifies ${excerpt(from.path)}, and we cannot`);
    return resolve(value, from, [...trail, name]);
  }

  const missing = (name: string): ThemeFileError =>
    new ThemeFileError(`it refers to ${excerpt(name)}, which is not in this file`);

  function alias(name: string, from: FileToken, trail: string[]): unknown {
    const target = targetOf(file, name.trim(), from);
    if (!target) throw missing(name);
    return follow(target.path, target.value, target, trail);
  }

  function resolve(value: unknown, from: FileToken, trail: string[]): unknown {
    if (++steps > MAX_RESOLVING_STEPS) throw new ThemeFileError('it has too many aliases or parts');
    if (typeof value === 'string') {
      if (value.length > MAX_VALUE_LENGTH) throw new ThemeFileError('its value is too long');
      const [, braced, dollared] = WHOLE_ALIAS.exec(value.trim()) ?? [];
      const name = braced ?? dollared;
      if (name) return alias(name, from, trail);
      return value.replace(/\{([^{}]+)\}/g, (_, part: string) => String(alias(part, from, trail)));
    }
    if (Array.isArray(value)) return value.map((part) => resolve(part, from, trail));
    if (!isObject(value)) return value;
    if (typeof value.$ref === 'string') {
      const node = value.$ref.startsWith('#/') ? nodeAt(file.json, pointerSteps(value.$ref)) : undefined;
      if (node === undefined) throw missing(value.$ref);
      return follow(value.$ref, isObject(node) && '$value' in node ? node.$value : node, from, trail);
    }
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, resolve(part, from, trail)]));
  }

  return follow(token.path, token.value, token, []);
}
