import { SPORT_NAMES } from '@pavilion/contract/matches';
import { MB } from './limits';
import type { RecordedMatch, Recording, RecordingContent } from './recording';

export const MAX_MATCHES = 500;
/** Counted in files that bring a new match, so that one capture of many matches plays whole. */
export const USUAL_MATCHES = 100;
/** Of recordings kept, once unpacked. Full-depth prices run to megabytes a match, and all of it is held in memory. */
const KEPT_MB = { usual: 32, most: 128 };

export interface Choice {
  /** A match must have every word of one of these. */
  match?: readonly string[];
  /** How many to play. */
  matches?: number;
}

const OUR_WORDS = ['v', 'selection', 'event', ...SPORT_NAMES];

const escaped = (word: string): string => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

export const detailsOf = ({ details }: RecordedMatch): string[] => details.flatMap((detail) => detail || []);

/** Takes the wanted matches of each file in turn, until it has enough. */
export class MatchPicker {
  readonly recordings: Recording[] = [];
  /** A wanted match was left out. */
  hasMore = false;
  private readonly ids = new Set<string>();
  private readonly searches: { whole: RegExp; anywhere?: RegExp }[][];
  private files = 0;
  private bytes = 0;

  constructor(private readonly choice: Choice) {
    this.searches = (choice.match ?? []).map((words) =>
      words
        .normalize()
        .split(/[\s,]+/)
        .filter(Boolean)
        .map((word) => ({
          whole: new RegExp(`(?<![\\p{L}\\p{N}])${escaped(word)}(?![\\p{L}\\p{N}])`, 'iu'),
          // A file may spell any other character as an escape, and these words are ours rather than the file's.
          anywhere:
            /^[a-z]+$/i.test(word) && !OUR_WORDS.includes(word.toLowerCase())
              ? new RegExp(word, 'i')
              : undefined,
        })),
    );
  }

  get count(): number {
    return this.ids.size;
  }

  /** Far cheaper than reading it, which is what makes a search through thousands of files quick. */
  mayWant(path: string, text: string): boolean {
    return this.holdsFor(({ anywhere }) => !anywhere || anywhere.test(path) || anywhere.test(text));
  }

  /** `path` is what may be searched of the file's. False if the file has a wanted match for which there is no room. */
  take(file: string, path: string, content: RecordingContent, bytes: number): boolean {
    const wanted = content.matches.filter((match) => {
      const label = [match.name, ...detailsOf(match), path].join(' ');
      return this.ids.has(match.id) || this.holdsFor(({ whole }) => whole.test(label));
    });
    const fresh = wanted.filter(({ id }) => !this.ids.has(id));
    const matches = fresh.slice(0, this.room());
    for (const { id } of matches) this.ids.add(id);
    if (matches.length > 0) this.files++;

    const isNeeded = wanted.some(({ id }) => this.ids.has(id)) || Boolean(content.finalScores?.length);
    if (isNeeded) this.bytes += bytes;
    // The first is kept whatever it holds, so that a file with nothing to play can still be inspected.
    if (isNeeded || this.recordings.length === 0) {
      const replays: Recording['replays'] = (context) =>
        matches.flatMap((match) => match.replay(context) ?? []);
      this.recordings.push({ ...content, file, matches, replays });
    }
    this.hasMore ||= matches.length < fresh.length;
    return matches.length === fresh.length;
  }

  private room(): number {
    const { matches } = this.choice;
    const isFull = matches
      ? this.bytes > KEPT_MB.most * MB
      : this.files >= USUAL_MATCHES || this.bytes > KEPT_MB.usual * MB;
    return isFull ? 0 : (matches ?? MAX_MATCHES) - this.count;
  }

  private holdsFor(test: (word: MatchPicker['searches'][number][number]) => boolean): boolean {
    return this.searches.length === 0 || this.searches.some((words) => words.every(test));
  }
}
