import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { readConstant } from './constants';
import { figure } from './figures';
import { loadSettings, type SettingSchemas, settingsTable } from './settings';
import { readText, ROOT, type Source } from './sources';

export const PAGES = ['settings', 'limits'];

export const fileOf = (page: string): string => join(ROOT, 'docs/reference', `${page}.md`);

/**
 * `{{CONSTANT unit}}` becomes a figure: see `readConstant`, and the units in figures.ts.
 * `{{settings PORT BETFAIR}}` becomes a table of the settings that have or begin with those names.
 */
export function fill(template: string, sources: readonly Source[], settings: SettingSchemas): string {
  return template.replace(/\{\{(.+?)\}\}/g, (_, tag: string) => {
    const [first = '', ...rest] = tag.split(' ');
    if (first !== 'settings') return figure(readConstant(sources, first), rest[0]);
    const chosen = rest.flatMap((prefix) => {
      const named = Object.entries(settings).filter(([name]) => `${name}_`.startsWith(`${prefix}_`));
      if (named.length === 0) throw new Error(`There is no setting ${prefix}.`);
      return named;
    });
    return settingsTable(sources, chosen);
  });
}

export async function render(page: string, sources: readonly Source[]): Promise<string> {
  const markdown = fill(readText(`tools/docs/${page}.md.template`), sources, await loadSettings());
  return format(markdown, { ...(await resolveConfig(fileOf(page))), parser: 'markdown' });
}
