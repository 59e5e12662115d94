import { z } from 'zod';
import { label, moment, name, numeric, parseWith } from '../recordings/parse-with';
import { RecordingError } from '../recordings/errors';

const key = z.string().trim().toLowerCase().min(1).max(100);

const updatedAt = moment.nullish().catch(null);

const eventSchema = z.object({
  id: z.string().trim().min(1).max(100),
  sport_key: key,
  sport_title: label,
  commence_time: z.union(
    [
      moment,
      z
        .number()
        .int()
        .min(0)
        .max(2 ** 33)
        .transform((seconds) => seconds * 1000),
    ],
    {
      error: 'expected a time with its zone, such as 2030-06-01T14:00:00Z',
    },
  ),
  // An outright has no sides.
  home_team: name.nullish(),
  away_team: name.nullish(),
  bookmakers: z
    .array(
      z.object({
        last_update: updatedAt,
        markets: z.array(
          z.object({
            key,
            last_update: updatedAt,
            outcomes: z.array(z.object({ name, price: numeric(z.number()) })),
          }),
        ),
      }),
    )
    .nullish(),
  completed: z.boolean().nullish(),
  scores: z
    .array(z.object({ name, score: z.union([z.string(), z.number()]).transform(String).nullish() }))
    .nullish(),
});
export type OddsEvent = z.infer<typeof eventSchema>;

type Outcomes = NonNullable<OddsEvent['bookmakers']>[number]['markets'][number]['outcomes'];

const outcomesIn = ({ bookmakers }: OddsEvent): Outcomes =>
  (bookmakers ?? []).flatMap(({ markets }) => markets.flatMap(({ outcomes }) => outcomes));

/** Without the prices that the API last saw before this time. */
export const seenSince = (event: OddsEvent, since: number): OddsEvent => ({
  ...event,
  bookmakers: event.bookmakers?.map(({ last_update, markets }) => ({
    last_update,
    markets: markets.filter((market) => (market.last_update ?? last_update ?? since) >= since),
  })),
});

/** A reply of /odds or /scores, with its prices in decimal odds whichever way they were asked for. */
export function readEvents(json: unknown): OddsEvent[] {
  const events = parseWith(z.array(eventSchema), json);
  const outcomes = events.flatMap(outcomesIn);
  const isAmerican = outcomes.every(({ price }) => Math.abs(price) >= 100);
  for (const outcome of outcomes) {
    const { price } = outcome;
    if (isAmerican) outcome.price = Math.round(1000 * (price > 0 ? 1 + price / 100 : 1 - 100 / price)) / 1000;
    else if (price < 1)
      throw new RecordingError(
        `the price ${price} of ${outcome.name} is not decimal odds, as the others are`,
      );
  }
  return events;
}
