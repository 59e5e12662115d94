import type { InspectedMatch, Inspection, Inventory } from './inspection';
import { type Choice, detailsOf } from './match-picker';
import { type Notify, readRecordings } from './read-recordings';

/** The final state of a file, or of each match that a folder or an archive would play, by the reader that replays them. */
export async function inspectRecording(
  path: string,
  notify?: Notify,
  choice: Choice = {},
): Promise<Inspection | Inventory> {
  const all = await readRecordings([path], notify, choice);
  if (all[0]?.file === path && !choice.match && !choice.matches) return all[0].inspection;

  const states = all.flatMap(({ file, matches }) =>
    matches.map((match) => ({ file, match, state: match.inspect(all) })),
  );
  const matches = states.map(({ file, match, state }): InspectedMatch => ({
    name: match.name,
    details: detailsOf(match),
    file,
    ...state,
  }));
  return { ...(states.length === 1 && states[0]?.state), matches };
}
