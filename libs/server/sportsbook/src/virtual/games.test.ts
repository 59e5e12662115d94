import {
  type ArenaFrame,
  type FootballFrame,
  RACE_LAPS,
  type RaceFrame,
  VIRTUAL_GAMES,
} from '@pavilion/contract/sportsbook';
import { eventAt, playOut, resultDueAt, virtualOffer } from './schedule';

const PLAYS = process.env.PAVILION_FULL ? 12_000 : 500;

describe.each(VIRTUAL_GAMES)('%s', (game) => {
  it('wins each selection as often as the chance behind its price, and ends before the next event', () => {
    const event = eventAt(game, 7);
    const wins = new Map<string, number>();
    let latestEnd = 0;
    for (let play = 0; play < PLAYS; play++) {
      const played = playOut(event, `seed ${play}`);
      latestEnd = Math.max(latestEnd, resultDueAt(event, played));
      for (const [id, winners] of Object.entries(played.winners)) {
        for (const winner of winners) wins.set(`${id} ${winner}`, (wins.get(`${id} ${winner}`) ?? 0) + 1);
      }
    }
    expect(latestEnd).toBeLessThan(eventAt(game, 8).startsAt.getTime());
    for (const { id, selections } of event.card.markets) {
      selections.forEach(({ chance }, index) => {
        const standardError = Math.sqrt((chance * (1 - chance)) / PLAYS);
        expect(Math.abs((wins.get(`${id} ${index}`) ?? 0) / PLAYS - chance)).toBeLessThan(
          3.5 * standardError,
        );
      });
    }
  });

  it('has chances that add up, and no price worth more than the margin allows', () => {
    for (let number = 1; number <= 40; number++) {
      const event = eventAt(game, number);
      const offer = virtualOffer(event, 0.06);
      event.card.markets.forEach(({ id, selections }, market) => {
        expect(selections.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(
          id === 'podium' ? 3 : 1,
          9,
        );
        const worth = selections.map(
          ({ chance }, index) => (chance * offer.markets[market]!.selections[index]!.odds!) / 100,
        );
        expect(Math.max(...worth)).toBeLessThanOrEqual(1 / 1.06);
        expect(Math.min(...worth)).toBeGreaterThan(0.93);
      });
    }
  });
});

it('shows in the frames the result that is paid', () => {
  for (let play = 0; play < 50; play++) {
    const [arena, football, race] = VIRTUAL_GAMES.map((game) =>
      playOut(eventAt(game, play + 1), `seed ${play}`),
    );
    const tally = (sides: number[]) => [0, 1].map((side) => sides.filter((each) => each === side).length);

    const { rounds, players } = arena!.frames.at(-1) as ArenaFrame;
    expect(arena!.result).toEqual({ score: tally(rounds) });
    expect(new Set(players.flatMap(({ isOut }, index) => (isOut ? [] : Math.floor(index / 5))))).toEqual(
      new Set([rounds.at(-1)]),
    );

    expect(football!.result).toEqual({
      score: tally((football!.frames.at(-1) as FootballFrame).goals.map(({ side }) => side)),
    });

    const { laps } = race!.frames.at(-1) as RaceFrame;
    expect(race!.result).toEqual({ order: [...laps.keys()].sort((a, b) => laps[b]! - laps[a]!) });
    expect(Math.min(...laps)).toBeGreaterThan(RACE_LAPS);
  }
});
