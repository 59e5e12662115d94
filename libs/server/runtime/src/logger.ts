import { type Logger, pino, stdTimeFunctions } from 'pino';

export type { Logger };

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

/** How much may wait for a reader that has stopped reading. */
const MAX_UNREAD_BYTES = 4 * 2 ** 20;

let lostLines = 0;

/** A line that cannot be written is dropped, and counted in the next one that can. */
function write(line: string): void {
  if (process.stderr.writableLength > MAX_UNREAD_BYTES) return void (lostLines += 1);
  const lost = lostLines;
  lostLines = 0;
  // The last line that was written may have been cut short.
  const text = lost > 0 ? `\n{"lostLines":${lost},${line.slice(1)}` : line;
  process.stderr.write(text, (error) => error && (lostLines += lost + 1));
}

/** One JSON object a line on standard error, which leaves standard output to commands. */
export function createLogger(level: (typeof LOG_LEVELS)[number]): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    { write },
  );
}
