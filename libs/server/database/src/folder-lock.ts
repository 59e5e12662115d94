import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { codeOf, UsageError } from '@pavilion/runtime';

/**
 * PGlite has no lock of its own, and two processes on one folder lose commits.
 * The operating system holds this one, so a killed process releases it. Returns the release.
 */
export function lockFolder(folder: string): () => void {
  let descriptor: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    descriptor = openSync(join(folder, 'lock'), 'a');
  } catch (error) {
    throw new UsageError(
      `Cannot write to the data folder ${folder} (${codeOf(error)}). Set DATA_DIR to another.`,
    );
  }
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new UsageError(
      `The data folder ${folder} is locked by another Pavilion process. Stop it, or set DATA_DIR to another folder.`,
    );
  }
  return () => closeSync(descriptor);
}
