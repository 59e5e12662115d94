import { type Dismissal, DISMISSAL_KINDS, type LogEntry } from '@pavilion/contract/matches';
import type { CricketMatch, Delivery } from '@pavilion/simulators';
import type { CricsheetDelivery, CricsheetInfo, CricsheetInnings } from './schema';

type Wicket = NonNullable<CricsheetDelivery['wickets']>[number];

function readDismissal({ player_out, kind, fielders }: Wicket): Dismissal {
  const named = (fielders ?? []).flatMap(({ name, substitute }) =>
    name ? { name, ...(substitute && { isSubstitute: true as const }) } : [],
  );
  return {
    batter: player_out,
    kind: DISMISSAL_KINDS.find((known) => known.replaceAll('_', ' ') === kind) ?? 'other',
    ...(named.length > 0 && { fielders: named }),
  };
}

export function readDeliveryNotes({ extras, wickets }: CricsheetDelivery): Delivery['notes'] {
  const { wides, noballs: noBalls, byes, legbyes: legByes, penalty } = extras ?? {};
  const given = Object.entries({ wides, noBalls, byes, legByes, penalty }).filter(([, count]) => count);
  return {
    ...(given.length > 0 && { extras: Object.fromEntries(given) }),
    ...(wickets?.length ? { dismissals: wickets.map(readDismissal) } : {}),
  };
}

/**
 * Sides are named at the toss. A file lists them in the order in which they went on to bat, and with those who came on
 * later, so they are sorted, and shown without those.
 */
function lineUpsOf({ teams, players }: CricsheetInfo, innings: readonly CricsheetInnings[]): LogEntry[] {
  const latecomers = innings
    .flatMap(({ overs }) => overs ?? [])
    .flatMap(({ deliveries }) => deliveries)
    .flatMap(({ replacements }) => replacements?.match ?? [])
    .map((replacement) => replacement.in);
  return teams.flatMap((team) => {
    const starters = (players?.get(team) ?? []).filter((name) => !latecomers.includes(name));
    const sorted = starters.sort((one, other) => one.localeCompare(other, 'en'));
    return sorted.length > 0 ? { kind: 'line_up', team, players: sorted } : [];
  });
}

export function readMatchNotes(
  info: CricsheetInfo,
  innings: readonly CricsheetInnings[],
): CricketMatch['notes'] {
  const { venue, city, toss, teams } = info;
  const name = [venue, city && !venue?.includes(city) && city].filter(Boolean).join(', ');
  return {
    beforePlay: name ? [{ kind: 'venue', name }] : [],
    atToss: [
      ...(toss && teams.includes(toss.winner) ? [{ kind: 'toss', ...toss } as const] : []),
      ...lineUpsOf(info, innings),
    ],
  };
}
