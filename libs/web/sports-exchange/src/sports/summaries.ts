import type { ScoreOf, Sport } from '@pavilion/contract/matches';
import { cricketSummary } from './cricket/cricket-summary';
import { soccerSummary } from './soccer/soccer-summary';
import type { SportSummary } from './sport';
import { tennisSummary } from './tennis/tennis-summary';

const SUMMARIES: { [Name in Sport]: SportSummary<ScoreOf<Name>> } = {
  cricket: cricketSummary,
  soccer: soccerSummary,
  tennis: tennisSummary,
};

export const summaryOf = <Name extends Sport>(sport: Name): SportSummary<ScoreOf<Name>> => SUMMARIES[sport];
