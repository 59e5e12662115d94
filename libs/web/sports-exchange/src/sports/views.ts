import type { ScoreOf, Sport } from '@pavilion/contract/matches';
import { cricketView } from './cricket/cricket-board';
import { soccerView } from './soccer/soccer-board';
import type { SportView } from './sport';
import { tennisView } from './tennis/tennis-board';

const VIEWS: { [Name in Sport]: SportView<ScoreOf<Name>> } = {
  cricket: cricketView,
  soccer: soccerView,
  tennis: tennisView,
};

export const viewOf = <Name extends Sport>(sport: Name): SportView<ScoreOf<Name>> => VIEWS[sport];
