import { Row } from '../story-support/arrange';
import type { Guide } from '../story-support/guide';
import { Badge } from './badge';

export const guide: Guide = {
  covers: [Badge],
  use: [
    'For the status of a record, in a word or two.',
    '`positive` for won or approved, `negative` for lost or declined, `warning` for what waits.',
    '`back` and `lay` for a bet’s side, and `live` for a match in play.',
  ],
  avoid: [
    'For something to press: use a [button](kit-actions-button).',
    'For a sentence: use a [notice](kit-feedback-notice).',
  ],
  good: {
    text: 'Each word would be enough in black and white.',
    shows: (
      <Row>
        <Badge tone="positive">Won</Badge>
        <Badge tone="warning">Unmatched</Badge>
        <Badge tone="negative">Lost</Badge>
      </Row>
    ),
  },
  bad: {
    text: 'Only the colour tells these apart.',
    shows: (
      <Row>
        <Badge tone="positive">Bet</Badge>
        <Badge tone="warning">Bet</Badge>
        <Badge tone="negative">Bet</Badge>
      </Row>
    ),
  },
  keys: [],
  heard: 'Its text, in the flow of the line. The tone is not said, and a change is not announced.',
};
