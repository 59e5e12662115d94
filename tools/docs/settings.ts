import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import type { z } from 'zod';
import { findNodes, ROOT, type Source } from './sources';

export type SettingSchemas = Record<string, z.ZodType>;

/** A setting that refuses anything refuses one of these, and its refusal says what it allows. */
const BAD_VALUES = ['?', ',', '? '.repeat(500)];

/** By its path, since an app has no import alias. */
export async function loadSettings(): Promise<SettingSchemas> {
  const url = pathToFileURL(join(ROOT, 'apps/server/src/settings.ts')).href;
  return ((await import(url)) as { settingsSchema: z.ZodObject<SettingSchemas> }).settingsSchema.shape;
}

function meaningOf(sources: readonly Source[], name: string): string {
  const comment = sources
    .filter(({ text }) => text.includes(`${name}:`))
    .flatMap((source) => findNodes(source, ts.isPropertyAssignment))
    .filter((property) => property.name.getText() === name)
    .flatMap((property) => ts.getJSDocCommentsAndTags(property))[0]?.comment;
  if (!comment) throw new Error(`${name} has no meaning. Write it in a doc comment above the setting.`);
  return String(ts.getTextOfJSDocComment(comment)).replace(/\s+/g, ' ');
}

function defaultOf(schema: z.ZodType): string {
  const value = schema.parse(undefined) ?? '';
  const text = typeof value === 'object' && !Array.isArray(value) ? JSON.stringify(value) : String(value);
  return text === '' || text === '{}' ? '' : `\`${text}\``;
}

function ruleOf(schema: z.ZodType): string {
  const [refusal] = BAD_VALUES.flatMap((value) => schema.safeParse(value).error?.issues ?? []);
  // Markdown would make links of the examples, and emphasis of their stars.
  return refusal?.message.replace(/^must /, '').replace(/\S*(:\/\/|[={])\S*[^\s,]|\w+:\/\//g, '`$&`') ?? '';
}

export function settingsTable(sources: readonly Source[], settings: [string, z.ZodType][]): string {
  const row = ([name, schema]: [string, z.ZodType]): string =>
    `| \`${name}\` | ${defaultOf(schema)} | ${ruleOf(schema)} | ${meaningOf(sources, name)} |`;
  return ['| Setting | Default | Must | Meaning |', '| - | - | - | - |', ...settings.map(row)].join('\n');
}
