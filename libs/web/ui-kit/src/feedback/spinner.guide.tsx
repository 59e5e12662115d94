import { Row } from '../story-support/arrange';
import type { Guide } from '../story-support/guide';
import { Spinner } from './spinner';

export const guide: Guide = {
  covers: [Spinner],
  use: ['For a short wait of unknown length, beside words that say what for.'],
  avoid: [
    'For content whose shape is known: use a [skeleton](kit-feedback-skeleton).',
    'In a [button](kit-actions-button): `busy` draws one.',
  ],
  good: {
    text: 'The words say what is awaited.',
    shows: (
      <Row>
        <Spinner /> Waiting for your payment
      </Row>
    ),
  },
  bad: {
    text: 'One for each part makes a page restless, and says nothing.',
    shows: (
      <Row>
        <Spinner />
        <Spinner />
        <Spinner />
      </Row>
    ),
  },
  keys: [],
  heard: 'With a `label` it is a status. Without one it is silent.',
};
