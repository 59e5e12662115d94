import type { Browser } from '@playwright/test';
import { entriesOf, type Entry } from '../player/entries';
import { type Camera, openCamera, type Shot, type View } from './camera';

export interface Change {
  entry: Entry;
  /** Left out for a story that was added. */
  before?: Shot;
  /** Left out for a story that was removed. */
  after?: Shot;
}

export interface Comparison extends View {
  /** The folders of two built Storybooks. */
  builds: readonly [before: string, after: string];
  /** Parts of ids or titles. None means every story. */
  only: readonly string[];
  onProgress?: (done: number, total: number) => void;
}

/** For the second look, which must be sure that a story has come to rest. */
const PATIENT_FRAMES = 12;

const asId = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-');

const isSame = ({ before, after }: Change): boolean => Boolean(after && before?.png.equals(after.png));

function storiesOf(build: string, only: readonly string[]): Map<string, Entry> {
  const isWanted = ({ id }: Entry): boolean =>
    only.length === 0 || only.some((part) => asId(id).includes(asId(part)));
  const stories = entriesOf(build).filter((entry) => entry.type === 'story' && isWanted(entry));
  return new Map(stories.map((entry) => [entry.id, entry]));
}

/** The stories that look different in two builds or are in only one, and how many were compared. */
export async function findChanges(
  browser: Browser,
  comparison: Comparison,
): Promise<{ changes: Change[]; total: number }> {
  const { builds, only, onProgress } = comparison;
  const sides = builds.map((build) => ({ build, stories: storiesOf(build, only) }));
  const entries = [...new Map(sides.toReversed().flatMap(({ stories }) => [...stories])).values()];
  if (entries.length === 0) throw new Error(`No story's id or title has "${only.join('" or "')}" in it.`);

  async function shootBoth(
    entry: Entry,
    shoot: (build: string, side: number) => Promise<Shot | undefined>,
  ): Promise<Change> {
    const [before, after] = await Promise.all(
      sides.map(({ build, stories }, side) => (stories.has(entry.id) ? shoot(build, side) : undefined)),
    );
    return { entry, before, after };
  }

  async function shootAfresh(build: string, entry: Entry): Promise<Shot> {
    const camera = await openCamera(browser, build, comparison, PATIENT_FRAMES);
    return camera.shoot(entry).finally(camera.close);
  }

  const cameras: Camera[] = await Promise.all(builds.map((build) => openCamera(browser, build, comparison)));
  const changes: Change[] = [];
  for (const [index, entry] of entries.entries()) {
    let change = await shootBoth(entry, async (_, side) => cameras[side]?.shoot(entry));
    // One window for all is quick, but earlier stories leave their styles in it. A difference counts if new windows show it too.
    if (change.before && change.after && !isSame(change))
      change = await shootBoth(entry, (build) => shootAfresh(build, entry));
    if (!isSame(change)) changes.push(change);
    onProgress?.(index + 1, entries.length);
  }
  await Promise.all(cameras.map((camera) => camera.close()));
  return { changes, total: entries.length };
}
