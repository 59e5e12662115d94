import { BALLS_PER_OVER } from '@pavilion/contract/matches';
import { type CricketMatch, finalScore, HUNDRED_BALLS_PER_OVER, MAX_OVERS } from '@pavilion/simulators';
import { z } from 'zod';
import { cricketScript } from '../sports/cricket/cricket-script';
import type { CricketInspection } from '../recordings/inspection';
import { parseWith } from '../recordings/parse-with';
import { NotOfferedError } from '../recordings/errors';
import type { RecordedMatch, RecordingContent, Replay } from '../recordings/recording';
import { fingerprintOf } from '../script/script';
import { CRICSHEET_CREDIT } from './credit';
import { type Format, readInnings } from './read-innings';
import { readMatchNotes } from './read-notes';
import { readResult } from './read-result';
import { cricsheetSchema, formatSchema, type CricsheetInfo } from './schema';

const T20_OVERS = 20;
/** Any day before this is a mistake, and one in the year 0 is no date to the database. */
const EARLIEST_DAY = '1900-01-01';

const OVERS_BY_MATCH_TYPE = new Map([
  ['T20', T20_OVERS],
  ['IT20', T20_OVERS],
  ['ODI', MAX_OVERS],
  ['ODM', MAX_OVERS],
]);

function readFormat(json: unknown): Format {
  const { match_type, balls_per_over, overs } = parseWith(formatSchema, json).info;
  const most = OVERS_BY_MATCH_TYPE.get(match_type.toUpperCase());
  if (!most) {
    throw new NotOfferedError(`its match type is "${match_type}"; only T20 and one-day matches are offered`);
  }
  const oversPerSide = Math.min(overs || most, most);
  if (!balls_per_over || balls_per_over === BALLS_PER_OVER) return { oversPerSide };
  if (balls_per_over === HUNDRED_BALLS_PER_OVER) return { oversPerSide, ballsPerOver: balls_per_over };
  throw new NotOfferedError(`it has ${balls_per_over} balls an over; only overs of five and six are offered`);
}

function competitionOf({ event, dates, gender }: CricsheetInfo): string | null {
  if (!event) return null;
  const year = /\d{4}/.test(event.name) ? undefined : /\d{4}/.exec(dates?.[0] ?? '')?.[0];
  const women = gender === 'female' && !/women/i.test(event.name) ? '(women)' : undefined;
  return [event.name, year, women].filter(Boolean).join(' ');
}

function whenRecorded({ dates, gender }: CricsheetInfo, { oversPerSide }: Format): Replay['recorded'] {
  const on = z.iso.date().safeParse(dates?.[0]).data;
  const category = `${gender ?? ''} ${oversPerSide > T20_OVERS ? 'one-day' : 'T20'}`;
  return on && on >= EARLIEST_DAY ? { on, category } : undefined;
}

export const isCricsheet = (json: unknown): boolean =>
  typeof json === 'object' && json !== null && ('info' in json || 'innings' in json);

export function readCricsheet(
  json: unknown,
): RecordingContent & { match: CricketMatch; competition: string | null } {
  const format = readFormat(json);
  const { info, innings: recorded } = parseWith(cricsheetSchema, json);
  const innings = readInnings(recorded, info.teams, format);
  const result = readResult(info, innings);
  const match = { teams: info.teams, ...format, innings, result, notes: readMatchNotes(info, recorded) };
  const competition = competitionOf(info);
  const fingerprint = fingerprintOf(match, 'notes');
  const inspection: CricketInspection = {
    innings: finalScore(match).innings.map(({ overs, ...totals }) => totals),
    result: result.kind === 'win' ? { kind: 'win', winner: result.winner } : result,
  };
  const recordedMatch: RecordedMatch = {
    id: fingerprint,
    name: info.teams.join(' v '),
    details: [info.dates?.[0], info.event?.name, info.match_type, info.gender],
    inspect: () => inspection,
    replay: ({ rules }) => ({
      fingerprint,
      competition,
      recorded: whenRecorded(info, format),
      credit: CRICSHEET_CREDIT,
      script: cricketScript(match, rules),
    }),
  };
  return { match, competition, inspection, skipped: [], matches: [recordedMatch] };
}
