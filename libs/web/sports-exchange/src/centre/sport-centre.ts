import type { Sport } from '@pavilion/contract/matches';
import type { ComponentType } from 'react';
import { Commentary } from './cricket/commentary';
import { CricketCharts } from './cricket/cricket-charts';
import { Scorecard } from './cricket/scorecard';
import { TopPerformers } from './cricket/top-performers';
import type { LogProps } from './log-props';
import { SoccerChart, SoccerTimeline } from './soccer-timeline';
import { TennisChart, TennisGames, TennisStats } from './tennis-games';

/** What a sport makes of its log. */
interface SportCentre {
  Card?: ComponentType<LogProps>;
  Charts: ComponentType<LogProps>;
  Commentary: ComponentType<LogProps>;
  /** Above the markets' results. */
  Summary: ComponentType<LogProps>;
}

export const CENTRES: Record<Sport, SportCentre> = {
  cricket: { Card: Scorecard, Charts: CricketCharts, Commentary, Summary: TopPerformers },
  soccer: { Charts: SoccerChart, Commentary: SoccerTimeline, Summary: SoccerChart },
  tennis: { Card: TennisStats, Charts: TennisChart, Commentary: TennisGames, Summary: TennisStats },
};
