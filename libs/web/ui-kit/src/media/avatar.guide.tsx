import { Row } from '../story-support/arrange';
import type { Guide } from '../story-support/guide';
import { Avatar } from './avatar';

export const guide: Guide = {
  covers: [Avatar],
  use: ['Beside the player’s own name, in the account menu and the profile.'],
  avoid: [
    'Alone, to say who someone is. Many players share two initials.',
    'For a team or a brand, which have crests and logos.',
  ],
  good: {
    text: 'The name does the work.',
    shows: (
      <Row>
        <Avatar name="Asha Rao" />
        <b>Asha Rao</b>
      </Row>
    ),
  },
  bad: {
    text: 'Which of these is Asha Rao?',
    shows: (
      <Row>
        <Avatar name="Asha Rao" />
        <Avatar name="Arun Roy" />
      </Row>
    ),
  },
  keys: [],
  heard: 'Nothing. It is hidden as decoration.',
};
