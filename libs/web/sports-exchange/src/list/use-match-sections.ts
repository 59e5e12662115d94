import { MATCH_PHASES } from '@pavilion/contract/matches';
import type { ListedMatch } from '@pavilion/realtime';
import { useTranslation } from 'react-i18next';
import { isFavourite, useFavourites } from '../favourites/use-favourites';
import { searchMatches } from '../search/match-search';
import { distinct, FAVOURITES, type ListFilter, sportName } from './match-filter';
import { PHASE_ORDER } from './match-list';

/** Well under what one socket may watch. */
const PAGE_SIZE = 50;

interface MatchSection {
  key: string;
  title: string;
  /** Its matches are those of one competition, which can be starred. */
  isCompetition: boolean;
  matches: [ListedMatch, ...ListedMatch[]];
}

interface MatchSections {
  sections: MatchSection[];
  found: number;
  page: number;
  hasNext: boolean;
}

/** One page of the matches that a filter asks for, under their phases or their competitions. */
export function useMatchSections(
  matches: ListedMatch[],
  { sport, competition, q = '', page: askedPage }: ListFilter,
  byCompetition: boolean,
): MatchSections {
  const { t } = useTranslation('sports-exchange');
  const { ids } = useFavourites();
  const isAskedFor = (match: ListedMatch): boolean =>
    (sport === FAVOURITES ? isFavourite(ids, match) : !sport || sport === String(match.sportId)) &&
    (!competition || competition === match.competition);
  const found = searchMatches(matches.filter(isAskedFor), q, (sportId) => sportName(t, sportId)).sort(
    (a, b) => PHASE_ORDER.indexOf(a.phase) - PHASE_ORDER.indexOf(b.phase),
  );

  const keyOf = (match: ListedMatch): string =>
    byCompetition && match.phase !== 'finished' ? `${match.sportId}:${match.competition}` : match.phase;
  const under = (list: ListedMatch[], key: string): ListedMatch[] =>
    list.filter((each) => keyOf(each) === key);
  const ordered = distinct(found.map(keyOf)).flatMap((key) => under(found, key));

  const pages = Math.ceil(found.length / PAGE_SIZE);
  const page = Math.max(1, Math.min(Math.floor(Number(askedPage)) || 1, pages));
  const shown = ordered.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);

  const sections = distinct(shown.map(keyOf)).map((key) => {
    const group = under(shown, key) as MatchSection['matches'];
    const [first] = group;
    const isPhase = MATCH_PHASES.some((phase) => phase === key);
    return {
      key,
      title: isPhase ? t(`list.${first.phase}`) : (first.competition ?? sportName(t, first.sportId)),
      isCompetition: !isPhase && first.competition !== null,
      matches: group,
    };
  });
  return { sections, found: found.length, page, hasNext: page < pages };
}
