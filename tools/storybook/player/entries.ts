import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Entry {
  id: string;
  type: 'story' | 'docs';
  title: string;
  name: string;
}

/** The stories and docs pages of a built Storybook, in the sidebar's order. */
export function entriesOf(build: string): Entry[] {
  const { entries } = JSON.parse(readFileSync(join(build, 'index.json'), 'utf8'));
  return Object.values<Entry>(entries);
}
