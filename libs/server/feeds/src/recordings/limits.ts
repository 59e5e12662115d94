import { RecordingError } from './errors';

export const MB = 2 ** 20;

/** For one path. Cricsheet's whole collection is about 20,000 files. */
export const LIMITS = {
  /** One file, once unpacked. */
  fileMb: 128,
  /** All that is read from archives and compressed files, once unpacked. */
  totalMb: 16_384,
  entries: 500_000,
  folderDepth: 20,
  /** Archives and compressions, one inside another. A .tar.gz of .bz2 files has three. */
  layers: 5,
};
export type Limits = typeof LIMITS;

/** It ends the reading of the whole path, where a damaged file in an archive is only passed over. */
export class LimitError extends RecordingError {}

/** What reading one path has used up. */
export class Allowance {
  private bytes = 0;
  private entries = 0;

  constructor(readonly limits: Limits) {}

  countEntry(): void {
    if (++this.entries > this.limits.entries)
      throw new LimitError(`it holds more than ${this.limits.entries} files and folders`);
  }

  async *counting(pieces: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const piece of pieces) {
      if ((this.bytes += piece.length) > this.limits.totalMb * MB)
        throw new LimitError(`it unpacks to more than ${this.limits.totalMb} MB in all`);
      yield piece;
    }
  }
}
