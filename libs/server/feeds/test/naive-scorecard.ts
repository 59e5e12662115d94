// A scorer's running book, kept straight from Cricsheet's JSON. It shares no code with the product.

interface RawBall {
  batter: string;
  non_striker: string;
  bowler: string;
  runs: { batter: number; extras: number; total: number; non_boundary?: boolean };
  extras?: Record<string, number>;
  wickets?: { player_out: string; kind: string; fielders?: { name: string }[] }[];
}

interface RawInnings {
  team: string;
  overs?: { over: number; deliveries: RawBall[] }[];
  penalty_runs?: { pre?: number; post?: number };
  miscounted_overs?: Record<string, { balls: number | string }>;
}

const CREDITED = /^(bowled|caught|caught and bowled|lbw|stumped|hit wicket)$/;

function score({ team, overs = [], penalty_runs: { pre = 0, post = 0 } = {}, miscounted_overs }: RawInnings) {
  const batters = new Map();
  const bowlers = new Map();
  const extras = { wides: 0, noBalls: 0, byes: 0, legByes: 0, penalty: pre + post, total: pre + post };
  const fallOfWickets: object[] = [];
  const partnerships: { runs: number }[] = [];
  let [runs, pair] = [pre, ''];

  for (const { over, deliveries } of overs) {
    let [legal, conceded] = [0, 0];
    for (const ball of deliveries) {
      const { wides = 0, noballs = 0, byes = 0, legbyes = 0, penalty = 0 } = ball.extras ?? {};
      for (const name of [ball.batter, ball.non_striker]) {
        if (!batters.has(name)) batters.set(name, { name, runs: 0, balls: 0, fours: 0, sixes: 0 });
        batters.get(name).dismissal = null;
      }
      if (!bowlers.has(ball.bowler))
        bowlers.set(ball.bowler, { name: ball.bowler, balls: 0, runs: 0, wickets: 0, maidens: 0 });
      const [batter, bowler] = [batters.get(ball.batter), bowlers.get(ball.bowler)];

      runs += ball.runs.total;
      batter.runs += ball.runs.batter;
      if (!wides) batter.balls++;
      if (ball.runs.batter === 4 && !ball.runs.non_boundary) batter.fours++;
      if (ball.runs.batter === 6 && !ball.runs.non_boundary) batter.sixes++;
      const number = `${over}.${legal + 1}`;
      if (!wides && !noballs) [legal, bowler.balls] = [legal + 1, bowler.balls + 1];
      const against = ball.runs.total - byes - legbyes - penalty;
      [conceded, bowler.runs] = [conceded + against, bowler.runs + against];
      extras.wides += wides;
      extras.noBalls += noballs;
      extras.byes += byes;
      extras.legByes += legbyes;
      extras.penalty += penalty;
      extras.total += ball.runs.extras;

      const together = [ball.batter, ball.non_striker].sort().join();
      if (together !== pair) partnerships.push({ runs: 0 });
      partnerships.at(-1)!.runs += ball.runs.total;
      pair = ball.wickets ? '' : together;

      for (const { player_out, kind, fielders } of ball.wickets ?? []) {
        batters.get(player_out).dismissal = {
          kind: kind.replaceAll(' ', '_'),
          ...(fielders && { fielders: fielders.map(({ name }) => ({ name })) }),
          ...(CREDITED.test(kind) && { bowler: ball.bowler }),
        };
        if (CREDITED.test(kind)) bowler.wickets++;
        if (!/^retired (hurt|not out)$/.test(kind))
          fallOfWickets.push({ wicket: fallOfWickets.length + 1, runs, batter: player_out, overs: number });
      }
    }
    const [only, other] = new Set(deliveries.map(({ bowler }) => bowler));
    const isWhole = legal >= Number(miscounted_overs?.[over]?.balls ?? 6);
    if (isWhole && !other && conceded === 0) bowlers.get(only).maidens++;
  }
  return {
    team,
    runs: runs + post,
    wickets: fallOfWickets.length,
    batters: [...batters.values()],
    bowlers: [...bowlers.values()],
    extras,
    fallOfWickets,
    partnerships,
  };
}

export const naiveScorecard = (json: { innings: object[] }) => ({
  innings: (json.innings as RawInnings[]).map(score),
});
