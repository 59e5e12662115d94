import { type BallSummary, type CricketScore, type InningsScore, isLegal } from '@pavilion/contract/matches';
import { ballsUsed, type Delivery, type Innings, type OverLength, oversPerEndIn } from './match';

type Batter = CricketScore['batters'][number];

/** One innings as it stands. A card is never changed, so a score that was handed out stays true. */
interface InningsCard {
  total: InningsScore;
  completedOvers: number;
  /** A finished over stays on show until the next one starts. */
  thisOver: BallSummary[];
  isBetweenOvers: boolean;
  batters: Batter[];
  bowler: string | null;
}

export function openCard({ team, superOver, penaltyRuns }: Innings): InningsCard {
  return {
    total: { team, runs: penaltyRuns.before, wickets: 0, legalBalls: 0, overs: '0.0', superOver },
    completedOvers: 0,
    thisOver: [],
    isBetweenOvers: true,
    batters: [],
    bowler: null,
  };
}

function battersAfter(before: readonly Batter[], delivery: Delivery, changesEnds: boolean): Batter[] {
  const { batter, nonStriker, batterRuns, totalRuns, extra, departures } = delivery;
  const runsRun = extra === 'penalty' ? batterRuns : totalRuns - (isLegal(delivery) ? 0 : 1);
  const keepsStrike = (runsRun % 2 === 1) === changesEnds;
  const seniority = (name: string): number => (before[0]?.name === name ? 0 : 1);
  return [batter, nonStriker]
    .filter((name) => !departures.some((departure) => departure.batter === name))
    .sort((one, other) => seniority(one) - seniority(other))
    .map((name) => {
      const { runs, balls } = before.find((known) => known.name === name) ?? { runs: 0, balls: 0 };
      if (name !== batter) return { name, runs, balls, onStrike: !keepsStrike };
      const faced = extra === 'wide' ? 0 : 1;
      return { name, runs: runs + batterRuns, balls: balls + faced, onStrike: keepsStrike };
    });
}

export function addDelivery(card: InningsCard, delivery: Delivery, length: OverLength = {}): InningsCard {
  const { totalRuns, extra, endsOver } = delivery;
  const wickets = delivery.departures.filter(({ isWicket }) => isWicket).length;
  const thisOver = [
    ...(card.isBetweenOvers ? [] : card.thisOver),
    { runs: totalRuns, wickets, ...(extra && { extra }) },
  ];
  const completedOvers = card.completedOvers + (endsOver ? 1 : 0);
  return {
    total: {
      ...card.total,
      runs: card.total.runs + totalRuns,
      wickets: card.total.wickets + wickets,
      legalBalls: card.total.legalBalls + (isLegal(delivery) ? 1 : 0),
      overs: `${completedOvers}.${endsOver ? 0 : thisOver.filter(isLegal).length}`,
    },
    completedOvers,
    thisOver,
    isBetweenOvers: endsOver,
    batters: battersAfter(card.batters, delivery, endsOver && completedOvers % oversPerEndIn(length) === 0),
    bowler: delivery.bowler,
  };
}

export function chaseOf(
  { target }: Innings,
  { total }: InningsCard,
  length: OverLength = {},
): CricketScore['chase'] {
  if (!target) return null;
  return {
    target: target.runs,
    runsNeeded: Math.max(0, target.runs - total.runs),
    ballsLeft: Math.max(0, target.balls - ballsUsed(total.overs, length)),
  };
}
