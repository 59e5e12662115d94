import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Settings } from './node';

const NOTICED_AFTER_MS = 300;

/** The wall clock of one node's machine. It keeps its error when the node restarts. */
export interface SteppedClock {
  /** To be added to the node's own. */
  readonly settings: Settings;
  step(ms: number): Promise<void>;
  remove(): void;
}

export function createSteppedClock(): SteppedClock {
  const folder = mkdtempSync(join(tmpdir(), 'pavilion-clock-'));
  const [file, draft] = [join(folder, 'shift'), join(folder, 'draft')];
  let shiftMs = 0;
  writeFileSync(file, '0');
  return {
    settings: {
      CLOCK_SHIFT_FILE: file,
      NODE_OPTIONS: `--import=${new URL('shift-date.js', import.meta.url).href}`,
    },
    async step(ms) {
      writeFileSync(draft, String((shiftMs += ms)));
      renameSync(draft, file);
      await pause(NOTICED_AFTER_MS);
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
