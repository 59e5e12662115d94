export const BALL_MS = 30_000;

/** A character a ball: its runs, or `W` for a catch. */
function inningsOf(team: string, overs: string[]) {
  let striker = 1;
  const deliveryOf = (mark: string) => ({
    batter: `${team} ${mark === 'W' ? striker++ : striker}`,
    non_striker: `${team} Anchor`,
    bowler: 'C Seamer',
    runs: { batter: Number(mark) || 0, extras: 0, total: Number(mark) || 0 },
    wickets:
      mark === 'W'
        ? [{ kind: 'caught', player_out: `${team} ${striker - 1}`, fielders: [{ name: 'D Slip' }] }]
        : [],
  });
  return { team, overs: overs.map((balls, over) => ({ over, deliveries: [...balls].map(deliveryOf) })) };
}

/** A Cricsheet file of two overs a side. */
export const RECORDING = {
  info: {
    match_type: 'T20',
    overs: 2,
    teams: ['Gulls', 'Foxes'],
    venue: 'The Green',
    toss: { winner: 'Foxes', decision: 'field' },
    outcome: { winner: 'Gulls', by: { runs: 12 } },
  },
  innings: [inningsOf('Gulls', ['46W204', '022660']), inningsOf('Foxes', ['222222', '0W4400'])],
};
