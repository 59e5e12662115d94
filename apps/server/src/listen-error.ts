import { codeOf, UsageError } from '@pavilion/runtime';
import type { Settings } from './settings';

/** Puts the usual reasons why a port cannot be opened into one line. */
export function listenError(error: unknown, { PORT, HOST }: Settings): unknown {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return new UsageError(`Port ${PORT} is already in use. Stop what is using it, or set PORT to another.`);
    case 'EACCES':
      return new UsageError(`This user may not open port ${PORT}. Set PORT to 1024 or more.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new UsageError(`HOST ${HOST} is not an address of this machine.`);
    default:
      return error;
  }
}
