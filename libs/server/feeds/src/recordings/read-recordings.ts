import { dirname, relative } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { codeOf, UsageError } from '@pavilion/runtime';
import { isBetfair, isBetfairLines, readBetfair, readBetfairLines } from '../betfair/read-betfair';
import { isCricsheet, readCricsheet } from '../cricsheet/read-cricsheet';
import { isOddsApi, readOddsApi } from '../odds-api/read-odds-api';
import { findFiles, type FoundFile } from './find-files';
import { LimitError, LIMITS, type Limits } from './limits';
import { type Choice, MatchPicker, MAX_MATCHES } from './match-picker';
import { parseJson } from './parse-json';
import { NotARecordingError, NotOfferedError, RecordingError } from './errors';
import type { Recording, RecordingContent } from './recording';

/** A download can hold thousands of Test matches or horse races. */
const MAX_SKIP_LINES = 20;

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission is denied',
};

export type Notify = (line: string) => void;

function readContent(text: string): RecordingContent {
  if (isBetfairLines(text)) return readBetfairLines(text);
  const json = parseJson(text);
  if (isCricsheet(json)) return readCricsheet(json);
  if (isBetfair(json)) return readBetfair(json);
  if (isOddsApi(json)) return readOddsApi(json);
  throw new NotARecordingError('it is not a Cricsheet match, a Betfair stream or a reply of The Odds API');
}

function refusal(file: string, error: unknown): unknown {
  const code = codeOf(error);
  const cause = error instanceof RecordingError ? error.message : code && (FILE_PROBLEMS[code] ?? code);
  return cause ? new UsageError(`Cannot read ${file}: ${cause}.`, { cause: error }) : error;
}

function isPassedOver({ origin }: FoundFile, error: unknown): error is RecordingError {
  if (error instanceof NotOfferedError) return true;
  if (error instanceof NotARecordingError) return origin !== 'given';
  return origin === 'archive' && error instanceof RecordingError && !(error instanceof LimitError);
}

/** Stops at the first match for which there is no room, so the size of a download costs nothing. */
async function readPath(path: string, picker: MatchPicker, skip: Notify, limits: Limits): Promise<void> {
  let holdsRecording = false;
  for await (const found of findFiles(path, limits)) {
    const { file } = found;
    try {
      if ('error' in found) throw found.error;
      // Trimming also drops a repeated byte order mark.
      const [text, ownPath] = [legacyHookDecode(found.bytes).trim(), relative(dirname(path), file)];
      const content = picker.mayWant(ownPath, text) ? readContent(text) : null;
      holdsRecording = true;
      if (content && text.includes('\ufffd'))
        skip(`Some letters in ${file} are not UTF-8, and show as \ufffd; save it as UTF-8 to keep them.`);
      for (const markets of content?.skipped ?? []) skip(`Skipped in ${file}: ${markets}.`);
      if (content && !picker.take(file, ownPath, content, found.bytes.length)) return;
    } catch (error) {
      if (!isPassedOver(found, error)) throw refusal(file, error);
      skip(`Skipped ${file}: ${error.message}.`);
      if (!(error instanceof NotOfferedError)) continue;
      holdsRecording = true;
      picker.take(file, '', { inspection: { markets: [] }, skipped: [], matches: [] }, 0);
    }
  }
  if (!holdsRecording)
    throw new UsageError(
      `Cannot read ${path}: it holds no recording. Of Cricsheet's formats, only JSON is read.`,
    );
}

/** Reads files, folders and archives, and gives at least one recording. Throws a UsageError that names the first bad file. */
export async function readRecordings(
  paths: readonly string[],
  notify: Notify = () => undefined,
  choice: Choice = {},
  limits = LIMITS,
): Promise<Recording[]> {
  const picker = new MatchPicker(choice);
  let skips = 0;
  const skip: Notify = (line) => void (++skips <= MAX_SKIP_LINES && notify(line));
  for (const path of paths) await readPath(path, picker, skip, limits);

  if (skips > MAX_SKIP_LINES) notify(`Skipped ${skips - MAX_SKIP_LINES} more in the same way.`);
  if (choice.match?.length && picker.count === 0)
    throw new UsageError(`No recorded match has the words "${choice.match.join('" or "')}".`);
  if (picker.hasMore) {
    notify(
      `Took the first ${picker.count === 1 ? 'match' : `${picker.count} matches`}, and there are more. ` +
        `Choose with --match WORDS (teams, competition, date or path), or take up to ${MAX_MATCHES} with --matches N.`,
    );
  }
  return picker.recordings;
}
