import { useSite } from '@pavilion/app-kit';
import { SPORTS } from '@pavilion/contract/matches';
import type { ListedMatch } from '@pavilion/realtime';
import { type Loaded, useMatches } from '../api/matches';
import { PHASE_ORDER } from './match-list';

/** Within each phase the sports take turns, so that a short list has some of each. */
function byTurns(matches: ListedMatch[]): ListedMatch[] {
  const turnOf = (match: ListedMatch): number =>
    matches.filter(({ sportId, phase }) => sportId === match.sportId && phase === match.phase).indexOf(match);
  return matches
    .map((match) => ({ match, phase: PHASE_ORDER.indexOf(match.phase), turn: turnOf(match) }))
    .sort((a, b) => a.phase - b.phase || a.turn - b.turn || a.match.sportId - b.match.sportId)
    .map(({ match }) => match);
}

/** The matches for a short list. A cricket brand shows only cricket, while there is some to bet on. */
export function useLeadingMatches(): Loaded<ListedMatch[]> {
  const matches = useMatches();
  const isForCricket = useSite().layout.focus === 'cricket';
  const cricket = matches.data?.filter(({ sportId }) => sportId === SPORTS.cricket.id);
  const hasCricket = cricket?.some(({ phase }) => phase !== 'finished');
  return { ...matches, data: isForCricket && hasCricket ? cricket : matches.data && byTurns(matches.data) };
}
