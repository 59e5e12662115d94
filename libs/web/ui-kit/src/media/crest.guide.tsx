import { Row } from '../story-support/arrange';
import type { Guide } from '../story-support/guide';
import { Crest } from './crest';

export const guide: Guide = {
  covers: [Crest],
  use: ['Beside the name of a team or a competitor, wherever a match is shown.'],
  avoid: [
    'In place of the name. Teams share initials and colours.',
    'For a player of the site, who has an avatar.',
  ],
  good: {
    text: 'The crest helps the eye find the name.',
    shows: (
      <Row>
        <Crest name="Harbour Kings" />
        <b>Harbour Kings</b>
      </Row>
    ),
  },
  bad: {
    text: 'Who is playing?',
    shows: (
      <Row>
        <Crest name="Harbour Kings" />
        <Crest name="Highland Kites" />
      </Row>
    ),
  },
  keys: [],
  heard: 'Nothing. It is hidden as decoration.',
};
