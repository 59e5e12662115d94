import type { ScoreOf, Sport } from '@pavilion/contract/matches';
import { cricket } from './cricket/cricket';
import type { FeedSport } from './feed-sport';
import { soccer } from './soccer/soccer';
import { tennis } from './tennis/tennis';

/** Simulated matches are listed in this order. */
export const FEED_SPORTS: { [Name in Sport]: FeedSport<ScoreOf<Name>> } = { cricket, soccer, tennis };
