import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { PROVIDER_SETTINGS, startSandbox } from '@pavilion/providers-service';
import { UsageError } from '@pavilion/runtime';
import { readSettings } from '../settings';

/** Work of something beside the server, for the first and the last moment at which the server answers. */
export interface Companion {
  afterStart(): Promise<void>;
  beforeStop(): Promise<void>;
}

const LOOPBACK_FOR: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Runs the server as the operator of a sandbox provider, which it meets through the same settings as Hub88. */
export async function withSandboxProvider(run: (companion: Companion) => Promise<void>): Promise<void> {
  const taken = Object.keys(PROVIDER_SETTINGS).find((name) => process.env[name]?.trim());
  if (taken) throw new UsageError(`--sandbox-provider stands in for Hub88, so leave ${taken} unset.`);
  const { HOST, PORT, DATA_DIR } = readSettings(process.env);
  if (PORT === 0) throw new UsageError('--sandbox-provider needs a PORT other than 0 to call back on.');

  const host = LOOPBACK_FOR[HOST] ?? HOST;
  const walletUrl = `http://${isIPv6(host) ? `[${host}]` : host}:${PORT}/api/providers/hub88`;
  const sandbox = await startSandbox({
    walletUrl: () => walletUrl,
    folder: join(DATA_DIR, 'sandbox-rounds'),
  });
  Object.assign(process.env, sandbox.env);
  console.error(
    'The sandbox provider is on: its game is at /play/hub88:sandbox_wheel, and its sportsbook at /betby.',
  );
  await run({ afterStart: sandbox.payOldDebts, beforeStop: sandbox.close }).finally(sandbox.close);
}
