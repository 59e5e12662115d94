import { z } from 'zod';
import { label, moment, name, NOT_A_MOMENT, numeric, parseWith } from '../recordings/parse-with';
import { RecordingError } from '../recordings/errors';

const key = z.string().trim().toLowerCase().min(1).max(100);

const unixSeconds = z
  .number()
  .int()
  .min(0)
  .max(2 ** 33);
const updatedAt = moment.nullish().catch(null);

const marketSchema = z.object({
  key,
  last_update: updatedAt,
  outcomes: z.array(z.object({ name, price: numeric(z.number()) })),
});

const eventSchema = z.object({
  id: z.string().trim().min(1).max(100),
  sport_key: key,
  sport_title: label,
  commence_time: z.union([moment, unixSeconds.transform((seconds) => seconds * 1000)], NOT_A_MOMENT),
  // An outright has no sides.
  home_team: name.nullish(),
  away_team: name.nullish(),
  bookmakers: z.array(z.object({ last_update: updatedAt, markets: z.array(marketSchema) })).nullish(),
  completed: z.boolean().nullish(),
  scores: z
    .array(z.object({ name, score: z.union([z.string(), z.number()]).transform(String).nullish() }))
    .nullish(),
});
export type OddsEvent = z.infer<typeof eventSchema>;
export type OddsMarket = z.infer<typeof marketSchema>;

/** Of every bookmaker. */
export const marketsOf = ({ bookmakers }: OddsEvent): OddsMarket[] =>
  bookmakers?.flatMap(({ markets }) => markets) ?? [];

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
  const outcomes = events.flatMap(marketsOf).flatMap((market) => market.outcomes);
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
