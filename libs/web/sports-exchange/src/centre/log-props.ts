import type { LogEntry, LogEntryOf } from '@pavilion/contract/matches';

export interface LogProps {
  log: readonly LogEntry[];
  /** The log's chances are the first one's. */
  sides: string[];
}

export const entriesOf = <Kind extends LogEntry['kind']>(
  log: readonly LogEntry[],
  kind: Kind,
): LogEntryOf<Kind>[] => log.filter((entry): entry is LogEntryOf<Kind> => entry.kind === kind);

const BEFORE_PLAY: readonly LogEntry['kind'][] = ['venue', 'line_up', 'toss'];

export const hasPlay = (log: readonly LogEntry[]): boolean =>
  log.some(({ kind }) => !BEFORE_PLAY.includes(kind));
