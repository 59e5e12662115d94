import { resolve } from 'node:path';

/** How a command reaches the server that holds a data folder. Only the file's owner can read it. */
export interface ControlFile {
  readonly pid: number;
  /** On 127.0.0.1. A socket file would do without the token, but many tools cannot copy a folder that holds one. */
  readonly port: number;
  readonly token: string;
  /** A copy of the folder has the file too, and must not lead to the original's server. */
  readonly folder: string;
}

export type ControlReply = { result?: unknown } | { refusal: string };

export const CONTROL_HOST = '127.0.0.1';

export const controlFileIn = (dataDir: string): string => resolve(dataDir, 'control.json');
