import { join } from 'node:path';
import type { Files } from '@pavilion/site-pages';
import { build, type InlineConfig, mergeConfig, type Rolldown } from 'vite';
import { bundleConfig } from './vite-config';

type Output = Rolldown.RolldownOutput['output'];

/** A production bundle, which is not written. */
export async function bundleInMemory(
  folder: string,
  entry: string,
  config: InlineConfig = {},
): Promise<Output> {
  // Vite reads this, and would bundle React's development build for any other value.
  process.env['NODE_ENV'] = 'production';
  const rolldownOptions = { input: join(folder, entry), output: { comments: false } };
  const usual = mergeConfig(bundleConfig(folder), { build: { write: false, rolldownOptions } });
  return ((await build(mergeConfig(usual, config))) as Rolldown.RolldownOutput).output;
}

export const filesOf = (output: Output): Files =>
  new Map(output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]));
