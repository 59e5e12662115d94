import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { TaskError } from './run';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** Chromium without its windows, which opens a page for half the work. */
const HEADLESS_SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export interface OwnBrowser {
  readonly path: string;
  install(): boolean;
}

const onPath = (env: Record<string, string | undefined>, names: readonly string[]): string[] =>
  (env['PATH'] ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

/** The tests' first choice, unless the setting names a browser. The benchmark measures a whole one. */
export const findHeadlessShell = (env: Record<string, string | undefined>): string | undefined =>
  env['CHROMIUM_PATH'] ? undefined : onPath(env, HEADLESS_SHELLS).find((path) => existsSync(path));

/** The setting, else one on this machine, else Playwright's own, installed if need be. */
export function findChromium(
  env: Record<string, string | undefined>,
  own: OwnBrowser,
  usualPlaces: readonly string[] = USUAL_PLACES,
): string {
  const chosen = env['CHROMIUM_PATH'];
  if (chosen && !existsSync(chosen))
    throw new TaskError(`CHROMIUM_PATH is ${chosen}, and there is no such file.`);

  const found = chosen || [...onPath(env, NAMES), ...usualPlaces, own.path].find((path) => existsSync(path));
  if (found) return found;
  if (own.install() && existsSync(own.path)) return own.path;
  throw new TaskError(
    'The browser tests need Chromium, and it could not be downloaded. Install it ("sudo apt-get install chromium" on Debian, ' +
      '"brew install --cask google-chrome" on macOS), or set CHROMIUM_PATH to a Chrome or Chromium program.',
  );
}
