import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

interface NodeStream {
  nfd?: number;
  node: unknown;
}

interface NodeFsInternals {
  stream_ops: { fsync?: (stream: NodeStream) => number };
  realPath(node: unknown): string;
}

function syncPath(path: string): void {
  // Windows cannot open a folder, and syncs only a file that is open for writing.
  const isWindows = process.platform === 'win32';
  if (isWindows && statSync(path).isDirectory()) return;
  const descriptor = openSync(path, isWindows ? 'r+' : 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** PGlite's own file system ignores fsync. */
class SyncingFs extends NodeFS {
  constructor(
    folder: string,
    private readonly onAbort: () => void,
  ) {
    super(folder);
  }

  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: unknown): void => {
      const { NODEFS } = module as { NODEFS: NodeFsInternals };
      NODEFS.stream_ops.fsync = (stream) => {
        // A folder's stream has no descriptor.
        if (stream.nfd === undefined) syncPath(NODEFS.realPath(stream.node));
        else fsyncSync(stream.nfd);
        return 0;
      };
    };
    return {
      emscriptenOpts: {
        ...emscriptenOpts,
        onAbort: this.onAbort,
        preRun: [addFsync, ...(emscriptenOpts.preRun ?? [])],
      },
    };
  }
}

/** A kill during initialisation leaves a folder that cannot be opened, so it is made aside and renamed when whole. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of readdirSync(draft, { recursive: true, encoding: 'utf8' })) syncPath(join(draft, entry));
  syncPath(draft);
  renameSync(draft, folder);
  syncPath(dirname(folder));
}

/** Opens a folder, making it if need be, so that a commit is on disk before it is acknowledged. */
export async function openDurablePglite(folder: string, onPanic: () => void): Promise<PGlite> {
  if (!existsSync(folder)) await initialise(folder);
  return PGlite.create({
    fs: new SyncingFs(folder, onPanic),
    // -F turns fsync off, and the default fdatasync does nothing in WebAssembly.
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
      '-c',
      'wal_sync_method=fsync',
    ],
  });
}
