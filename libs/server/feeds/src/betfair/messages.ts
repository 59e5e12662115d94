import { z } from 'zod';
import { label, moment, numeric } from '../recordings/parse-with';

const figure = numeric(z.number());
const size = numeric(z.number().min(0));
const id = z.union([z.string().trim().min(1).max(40), z.number().int().transform(String)]);
const word = z.string().trim().toUpperCase().max(60);

const byPrice = z.array(z.tuple([size, size])).nullish();
const byLevel = z.array(z.tuple([size, size, size])).nullish();

const runnerSchema = z.object({
  id: figure,
  hc: figure.nullish(),
  status: word,
  sortPriority: figure.nullish(),
  name: label,
});

const definitionSchema = z.object({
  status: word,
  version: figure.nullish(),
  numberOfWinners: figure.nullish(),
  crossMatching: z.boolean().nullish(),
  inPlay: z.boolean().nullish(),
  eventId: id.nullish(),
  eventTypeId: id.nullish(),
  marketType: word.nullish(),
  bettingType: word.nullish(),
  marketTime: moment.nullish(),
  name: label,
  eventName: label,
  runners: z.array(runnerSchema).max(1000),
});
export type Definition = z.infer<typeof definitionSchema>;

const runnerChangeSchema = z.object({
  id: figure,
  hc: figure.nullish(),
  ltp: size.nullish(),
  atb: byPrice,
  atl: byPrice,
  batb: byLevel,
  batl: byLevel,
  bdatb: byLevel,
  bdatl: byLevel,
});
export type RunnerChange = z.infer<typeof runnerChangeSchema>;

const marketChangeSchema = z.object({
  id: z.string().trim().min(1).max(40),
  img: z.boolean().nullish(),
  marketDefinition: definitionSchema.nullish(),
  rc: z.array(runnerChangeSchema).nullish(),
});
export type MarketChange = z.infer<typeof marketChangeSchema>;

/** The fields that we read, of every operation. */
export const messageSchema = z.object({
  op: z.string().trim().toLowerCase(),
  id: figure.nullish(),
  statusCode: word.nullish(),
  errorCode: word.nullish(),
  errorMessage: z.string().nullish(),
  status: figure.nullish(),
  ct: word.nullish(),
  segmentType: word.nullish(),
  pt: size.nullish(),
  initialClk: z.string().nullish(),
  clk: z.string().nullish(),
  heartbeatMs: size.nullish(),
  conflateMs: size.nullish(),
  mc: z.array(marketChangeSchema).nullish(),
});
export type Message = z.infer<typeof messageSchema>;
