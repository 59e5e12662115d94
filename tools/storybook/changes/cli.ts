import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromiumPath } from '@pavilion/chromium';
import { LANGUAGES } from '@pavilion/contract';
import { THEME_MODES } from '@pavilion/theme';
import { chromium } from '@playwright/test';
import { Command, InvalidArgumentError, Option } from 'commander';
import { BROWSER_ARGS } from '../player/story-window';
import { CACHE, dropOldBuilds, sideOf } from './builds';
import { findChanges } from './find-changes';
import { writeChangesPage } from './write-page';

const STORY_WIDTH = { min: 320, max: 2560 };
const PROGRESS_EVERY = 25;

interface Options {
  only?: string[];
  brand?: string;
  theme: string;
  language: string;
  width: number;
}

function widthOf(text: string): number {
  const { min, max } = STORY_WIDTH;
  const width = Number(text.replace(/px$/i, ''));
  if (Number.isInteger(width) && width >= min && width <= max) return width;
  throw new InvalidArgumentError(`Give a whole number of pixels from ${min} to ${max}.`);
}

async function compare(first: string, second: string | undefined, options: Options): Promise<void> {
  const { only = [], theme, language, width } = options;
  const brand = options.brand?.toLowerCase();
  const [before, after] = [sideOf(first), sideOf(second)];
  const executablePath = chromiumPath();
  const builds = [before.build(), after.build()] as const;
  const browser = await chromium.launch({ executablePath, args: BROWSER_ARGS });
  const findings = await findChanges(browser, {
    builds,
    only,
    width,
    globals: { ...(brand && { brand }), theme, locale: language },
    onProgress: (done, total) => done % PROGRESS_EVERY === 0 && console.error(`Compared ${done} of ${total}`),
  }).finally(() => browser.close());
  dropOldBuilds();

  const view = [brand ?? 'the first brand', theme, language, `${width} px wide`].join(', ');
  const folder = join(CACHE, 'page');
  console.log(
    await writeChangesPage(folder, {
      ...findings,
      subject: `From ${before.name} to ${after.name}: ${view}.`,
    }),
  );
  if (findings.changes.length > 0) console.log(pathToFileURL(join(folder, 'index.html')).href);
}

try {
  await new Command('npm run storybook:changes --')
    .description('Writes a page of the stories that look different: before, after and difference.')
    .argument('[before]', 'a git revision, or the folder of a built Storybook', 'HEAD')
    .argument('[after]', 'the same (default: the working tree)')
    .option('--only <parts...>', 'only the stories whose id or title has one of these in it')
    .option('--brand <id>', 'the brand to show them in (default: the first)')
    .addOption(new Option('--theme <mode>').choices(THEME_MODES).default('dark'))
    .addOption(new Option('--language <code>').choices(LANGUAGES).default('en'))
    .option('--width <pixels>', 'the width of the window', widthOf, 1280)
    .action(compare)
    .parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
