#!/usr/bin/env node
import { UsageError } from '@pavilion/runtime';
import { createProgram } from './cli/program';

// Without a listener, a full disk or a closed pipe under the log would end the process.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

try {
  await createProgram().parseAsync();
} catch (error) {
  console.error(error instanceof UsageError ? `pavilion: ${error.message}` : error);
  process.exit(1);
}
