import { useSite } from '@pavilion/app-kit';
import { SPORTS } from '@pavilion/contract/matches';
import type { ListedMatch } from '@pavilion/realtime';
import { distinct } from './match-filter';

/** The ids of these matches' sports, rising. A cricket brand has cricket first. */
export function useSportsOf(matches: ListedMatch[]): number[] {
  const first = useSite().layout.focus === 'cricket' ? SPORTS.cricket.id : undefined;
  const place = (id: number): number => (id === first ? 0 : id);
  return distinct(matches.map(({ sportId }) => sportId)).sort((a, b) => place(a) - place(b));
}
