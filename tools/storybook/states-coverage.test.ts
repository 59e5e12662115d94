import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The states that each folder with that file has no story for. */
function missingStates(parent: string, mark: string, states: string[]): string[] {
  const folders = readdirSync(parent).filter((name) => existsSync(join(parent, name, mark)));
  expect(folders.length).toBeGreaterThan(10);
  return folders.flatMap((name) => {
    const stories = readdirSync(join(parent, name))
      .filter((file) => file.endsWith('.stories.tsx'))
      .map((file) => readFileSync(join(parent, name, file), 'utf8'))
      .join();
    return states
      .filter((state) => !new RegExp(`export const ${state}\\b`).test(stories))
      .map((state) => `${name}: ${state}`);
  });
}

test('every game has a story of a win, a loss and a refusal', () => {
  expect(missingStates('libs/web/casino/src/games', 'module.tsx', ['Win', 'Loss', 'Refusal'])).toEqual([]);
});

test('every back office area has a full, an empty and a failed story', () => {
  expect(missingStates('apps/backoffice/src/areas', 'index.ts', ['Full', 'Empty', 'Failed'])).toEqual([]);
});
