import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UsageError } from '@pavilion/runtime';

/** A brand is source code, so the checkout's generator makes it. */
export function brandNew(args: readonly string[]): void {
  const checkout = process.env['PAVILION_CHECKOUT'] ?? fileURLToPath(new URL('../..', import.meta.url));
  const generator = join(checkout, 'tools/brand-generator/src/cli.ts');
  if (!existsSync(generator))
    throw new UsageError('"brand new" needs a checkout of Pavilion, because a brand is source code.');
  const tsx = join(checkout, 'node_modules/tsx/dist/cli.mjs');
  const env = { ...process.env, TSX_TSCONFIG_PATH: join(checkout, 'tsconfig.json') };
  const { status } = spawnSync(process.execPath, [tsx, generator, ...args], { stdio: 'inherit', env });
  process.exitCode = status ?? 1;
}
