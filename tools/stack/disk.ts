import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** A tmpfs takes only the memory that its files need. */
const ROOMY = 'size=8g';
const MARGIN_BYTES = 64 * 2 ** 20;

export interface ScratchDisk {
  readonly folder: string;
  /** Leaves no byte free for that long. It is missing where a disk cannot be mounted. */
  readonly fillFor?: (ms: number) => Promise<void>;
  remove(): void;
}

/** A file system of our own in memory, or else a plain folder. */
export function scratchDisk(): ScratchDisk {
  const folder = mkdtempSync(join(tmpdir(), 'pavilion-disk-'));
  chmodSync(folder, 0o755);
  const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', ROOMY, 'tmpfs', folder]).status === 0;
  const resize = (size: string): unknown => execFileSync('mount', ['-o', `remount,${size}`, folder]);

  async function fillFor(ms: number): Promise<void> {
    const { blocks, bfree, bsize } = statfsSync(folder);
    const ballast = join(folder, 'ballast');
    resize(`size=${(blocks - bfree) * bsize + MARGIN_BYTES}`);
    try {
      writeFileSync(ballast, Buffer.alloc(2 * MARGIN_BYTES));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
    }
    await pause(ms);
    rmSync(ballast);
    resize(ROOMY);
  }

  return {
    folder,
    ...(isMounted && { fillFor }),
    remove() {
      if (isMounted) execFileSync('umount', ['--lazy', folder]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
