import type { Guide } from '../story-support/guide';
import { Progress } from './progress';

export const guide: Guide = {
  covers: [Progress],
  use: [
    'For work with a known end, such as an upload.',
    'For the distance to a target: a rollover, the matched part of a bet, a limit used.',
  ],
  avoid: [
    'When the end is unknown: use a [spinner](kit-feedback-spinner).',
    'To compare figures: use a [bar chart](kit-data-bar-chart).',
  ],
  good: {
    text: 'Both ends are given in the player’s own unit.',
    shows: <Progress label="Staked towards the bonus" value={120} max={500} valueText="120.00 of 500.00" />,
  },
  bad: {
    text: 'Progress of what, and how much is left?',
    shows: <Progress label="Progress" value={24} />,
  },
  keys: [],
  heard: 'A progress bar named by `label`, with `valueText` as its value.',
};
