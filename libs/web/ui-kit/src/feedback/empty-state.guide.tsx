import { Ticket } from 'lucide-react';
import { Button } from '../buttons/button';
import type { Guide } from '../story-support/guide';
import { EmptyState } from './empty-state';

export const guide: Guide = {
  covers: [EmptyState],
  use: [
    'When a view has loaded and has nothing to show. See [empty and error states](patterns--empty-and-error-states).',
    'With the next step as its `action`. If a filter emptied the view, that step is to clear it.',
  ],
  avoid: [
    'While loading: use a [skeleton](kit-feedback-skeleton).',
    'When loading failed: use an [error state](kit-feedback-error-state). “No bets” would be untrue.',
  ],
  good: {
    text: 'It says what is missing, and how to get some.',
    shows: (
      <EmptyState
        icon={<Ticket />}
        title="No open bets"
        description="Pick a price in any match to start."
        action={<Button>See matches</Button>}
      />
    ),
  },
  bad: {
    text: 'A dead end, in the system’s words.',
    shows: <EmptyState title="No data" />,
  },
  keys: [['Tab', 'Reaches its action, if it has one.']],
  heard: 'Its title and description, as plain text. The icon is passed over.',
};
