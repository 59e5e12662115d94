import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants } from 'node:zlib';
import type { MarketOutcome } from '@pavilion/contract/betting';
import type { LogEntry } from '@pavilion/contract/matches';

/** What is kept of a pruned match outside its rows. Stored for good, so its fields may only be added to. */
export interface Archive {
  log: LogEntry[];
  /** Those that nobody bet on. */
  markets: MarketOutcome[];
}

/** The best quality saves a further tenth, and takes thirty times as long. */
const COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

export const pack = (archive: Archive): Promise<Buffer> =>
  promisify(brotliCompress)(JSON.stringify(archive), COMPRESSION);

export const unpack = async (packed: Uint8Array | null | undefined): Promise<Archive> =>
  packed
    ? (JSON.parse((await promisify(brotliDecompress)(packed)).toString()) as Archive)
    : { log: [], markets: [] };
