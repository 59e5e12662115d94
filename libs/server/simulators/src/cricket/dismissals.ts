import type { Dismissal, DismissalKind } from '@pavilion/contract/matches';
import { type Draw, itemAt, pick, seededStream } from '../seeded-stream';
import { squadOf } from './league';
import type { CricketMatch, Delivery } from './match';

/** Chosen to give ordinary cards. The rest are caught. No price depends on them. */
const SHARES: [DismissalKind, number][] = [
  ['bowled', 0.19],
  ['lbw', 0.08],
  ['run_out', 0.07],
  ['stumped', 0.03],
  ['caught_and_bowled', 0.03],
];

/** The wicketkeeper's place in the batting order. */
const KEEPER = 4;

function drawDismissal({ batter, bowler }: Delivery, eleven: readonly string[], draw: Draw): Dismissal {
  let roll = draw();
  const kind = SHARES.find(([, share]) => (roll -= share) < 0)?.[0] ?? 'caught';
  if (kind === 'stumped') return { batter, kind, fielders: [{ name: itemAt(eleven, KEEPER) }] };
  if (kind !== 'caught' && kind !== 'run_out') return { batter, kind };
  const others = eleven.filter((name) => name !== bowler);
  return { batter, kind, fielders: [{ name: pick(others, draw) }] };
}

/** Adds to a simulated match what only a scorecard needs: its elevens, and how each wicket fell. */
export function withNotes(seed: string, match: CricketMatch): CricketMatch {
  const draw = seededStream(`${seed} notes`);
  const innings = match.innings.map((each) => {
    const eleven = squadOf(match.teams[each.team === match.teams[0] ? 1 : 0]);
    const noted = (delivery: Delivery): Delivery =>
      delivery.departures.length === 0
        ? delivery
        : { ...delivery, notes: { dismissals: [drawDismissal(delivery, eleven, draw)] } };
    return { ...each, deliveries: each.deliveries.map(noted) };
  });
  const beforePlay = match.teams.map((team) => ({ kind: 'line_up', team, players: squadOf(team) }) as const);
  return { ...match, innings, notes: { beforePlay, atToss: [] } };
}
