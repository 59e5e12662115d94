import type { ScoreOf, Sport } from '@pavilion/contract/matches';
import { drawFixture, type Fixture, itemAt, seededStream } from '@pavilion/simulators';
import { z } from 'zod';
import type { FeedMatch, FeedSource } from '../port';
import { newKey, type Playback, type Playing, playScript } from '../script/play-script';
import { fingerprintOf, PRE_PLAY, type Script } from '../script/script';
import type { Programme, Stage } from '../sports/feed-sport';
import { FEED_SPORTS } from '../sports/feed-sports';

/** About one cricket match in five has a close finish, so this many tries all but never fail. */
const MAX_TRIES = 100;

const memoSchema = z.object({
  seed: z.string(),
  fixture: z.object({ competition: z.string(), teams: z.tuple([z.string(), z.string()]) }),
  fingerprint: z.string(),
  speed: z.number(),
  startsAt: z.number().optional(),
});

interface Simulation<Score> {
  seed: string;
  fixture: Fixture;
  played: unknown;
  script: Script<Score>;
}

/** Keeps invented matches of one sport in play and upcoming, for ever. */
export function createSimulatedSource<Name extends Sport>(
  { speed, rules, random }: Playback,
  sport: Name,
  programme: Programme,
): FeedSource {
  const name = `simulated:${sport}`;
  const { league, stages, startMinutes, simulate } = FEED_SPORTS[sport];
  const [firstStartMs, gapMs] = [startMinutes.first * 60_000, startMinutes.gap * 60_000];

  const draw = (fixture: Fixture, seed = random.token()): Simulation<ScoreOf<Name>> => ({
    seed,
    fixture,
    ...simulate(seed, fixture.teams, rules),
  });

  function play(
    key: string,
    { seed, fixture, played, script }: Simulation<unknown>,
    from: Playing['from'],
  ): FeedMatch {
    const startsAt = 'startsAt' in from ? from.startsAt : undefined;
    const memo = { seed, fixture, fingerprint: fingerprintOf(played), speed, startsAt };
    const { competition } = fixture;
    return playScript({ key, source: 'simulated', competition, credit: null, script, memo, speed, from });
  }

  function playFromStage(fixture: Fixture, stage: Stage<ScoreOf<Name>>, now: number): FeedMatch | null {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const simulation = draw(fixture);
      const position = simulation.script.steps.findIndex(({ openScore }) => openScore && stage(openScore));
      if (position > PRE_PLAY) return play(newKey(name, now, random), simulation, { position, now });
    }
    return null;
  }

  return {
    name,

    resume({ key, memo, position }, now) {
      const saved = memoSchema.safeParse(memo).data;
      if (saved?.speed !== speed) return null;
      const simulation = draw(saved.fixture, saved.seed);
      if (fingerprintOf(simulation.played) !== saved.fingerprint) return null;
      if (position !== PRE_PLAY) return play(key, simulation, { position, now });
      // After a long stop every fixture is overdue, and they would all start together.
      if (!saved.startsAt || now - saved.startsAt > gapMs / speed) return null;
      return play(key, simulation, { startsAt: Math.max(saved.startsAt, now) });
    },

    newMatches(running, now) {
      const added: FeedMatch[] = [];
      const add = (create: (fixture: Fixture) => FeedMatch | null): void => {
        const busy = [...running, ...added].flatMap(({ listing }) => listing.name.split(' v '));
        const fixture = drawFixture(league, seededStream(random.token()), new Set(busy));
        const match = fixture && create(fixture);
        if (match) added.push(match);
      };

      const starts = running.map(({ listing }) => listing.startsAt.getTime()).filter((start) => start > now);
      const missing = programme.inPlay - (running.length - starts.length);
      for (let index = 0; index < missing; index++) {
        add((fixture) => playFromStage(fixture, itemAt(stages, index % stages.length), now));
      }
      while (starts.length < programme.upcoming) {
        const startsAt = Math.round(
          Math.max(now, ...starts) + (starts.length === 0 ? firstStartMs : gapMs) / speed,
        );
        starts.push(startsAt);
        add((fixture) => play(newKey(name, now, random), draw(fixture), { startsAt }));
      }
      return added;
    },
  };
}
