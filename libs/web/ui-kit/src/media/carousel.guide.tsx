import { Notice } from '../feedback/notice';
import { type Guide, PRESS_KEYS } from '../story-support/guide';
import image from '../story-support/sample-art.svg';
import { Banner } from './banner';
import { Carousel } from './carousel';

const TEXTS = {
  previous: 'Previous',
  next: 'Next',
  pause: 'Pause',
  play: 'Play',
  slide: (number: number, total: number): string => `${number} of ${total}`,
};

export const guide: Guide = {
  covers: [Carousel],
  use: ['For a few [banners](kit-media-banner) of equal weight, any of which may be missed.'],
  avoid: [
    'For what must be read or compared. A slide moves on after two seconds.',
    'For a long row of games, which players scroll at their own pace.',
  ],
  good: {
    text: 'Each slide stands alone, and is read at a glance.',
    shows: (
      <Carousel
        label="Highlights"
        texts={TEXTS}
        slides={['Back or lay', 'Live scores', 'Play money', 'Cash out'].map((title) => (
          <Banner key={title} image={image} title={title} />
        ))}
      />
    ),
  },
  bad: {
    text: 'Terms that slide away before they are read.',
    shows: (
      <Carousel
        label="Terms"
        texts={TEXTS}
        slides={[
          'Stake it five times.',
          'It ends in 14 days.',
          'Odds of 1.50 or more.',
          'One for each player.',
        ].map((term) => (
          <Notice key={term}>{term}</Notice>
        ))}
      />
    ),
  },
  keys: [
    ['Tab', 'Visits the slides’ links, which holds it still, and then Previous, Pause and Next.'],
    [PRESS_KEYS, 'Presses those buttons. Previous and Next also pause it.'],
  ],
  heard:
    'A region named by `label`, with each slide as a group: “2 of 4”. A move is not announced. With reduced motion it starts paused.',
};
