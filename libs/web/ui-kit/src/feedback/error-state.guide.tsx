import { type Guide, ignore, PRESS_KEYS } from '../story-support/guide';
import { ErrorState } from './error-state';

export const guide: Guide = {
  covers: [ErrorState],
  use: [
    'In place of a view, or one card of it, that could not be loaded.',
    'As small as the part that failed, so that the rest of the page stays of use.',
  ],
  avoid: [
    'For a refused action: keep the form, and put a [notice](kit-feedback-notice) by its button.',
    'When a refresh fails and earlier data is on show. Keep the data.',
  ],
  good: {
    text: 'It names what failed and what may help.',
    shows: (
      <ErrorState
        title="Your bets could not be loaded"
        description="Check your connection."
        retryLabel="Try again"
        onRetry={ignore}
      />
    ),
  },
  bad: {
    text: 'A code tells the player nothing, and OK hides what the button does.',
    shows: <ErrorState title="Error 500" description="Request failed." retryLabel="OK" onRetry={ignore} />,
  },
  keys: [
    ['Tab', 'Reaches the retry button.'],
    [PRESS_KEYS, 'Tries again.'],
  ],
  heard: 'All of it at once, as an alert.',
};
