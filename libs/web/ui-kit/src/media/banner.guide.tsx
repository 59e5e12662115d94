import { Button } from '../buttons/button';
import type { Guide } from '../story-support/guide';
import image from '../story-support/sample-art.svg';
import { Banner } from './banner';

export const guide: Guide = {
  covers: [Banner],
  use: [
    'To lead to one thing from the landing page or home.',
    'With a picture that has no words in it, and its subject on the right.',
  ],
  avoid: [
    'For a warning, or anything that a player must read: use a [notice](kit-feedback-notice).',
    'To hurry a player into betting, or to promise a win.',
  ],
  good: {
    text: 'A few calm words, and one action.',
    shows: (
      <Banner
        image={image}
        title="Prices that move ball by ball"
        action={<Button size="sm">See matches</Button>}
      />
    ),
  },
  bad: {
    text: 'It shouts, presses and promises. In French it would be longer still.',
    shows: (
      <Banner
        image={image}
        title="HURRY! LAST CHANCE TO WIN BIG TODAY!"
        text="Bet now before it is too late, and win back all that you have lost."
      />
    ),
  },
  keys: [['Tab', 'Reaches its action.']],
  heard: 'Its title and text. The picture is passed over.',
};
