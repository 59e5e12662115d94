import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const pages = [
  ...['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md'],
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name)),
].filter((file) => file.endsWith('.md'));

const found = (page: string, pattern: RegExp) => [...readFileSync(page, 'utf8').matchAll(pattern)];

const anchorsOf = (page: string) =>
  found(page, /^#+ (.+)/gm).map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a page and a heading', () => {
  const links = pages.flatMap((page) =>
    found(page, /\]\((?!https?:|\/)([^)#]*)#?([^)]*)\)/g).map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(
    links.filter(
      ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([]);
});

test('every source path that a page names exists', () => {
  const paths = pages.flatMap((page) =>
    found(page, /`((?:libs|tools|apps\/(?:server|backoffice|e2e))\/[a-z\d./-]+)`/g).map(([, path]) => path!),
  );
  expect(paths.length).toBeGreaterThan(20);
  // The guide to adding a game makes a coin toss.
  expect(paths.filter((path) => !existsSync(path) && !path.includes('/coin'))).toEqual([]);
});
