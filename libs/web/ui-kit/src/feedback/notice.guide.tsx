import { Button } from '../buttons/button';
import type { Guide } from '../story-support/guide';
import { Notice } from './notice';

export const guide: Guide = {
  covers: [Notice],
  use: [
    'For what must stay until it is dealt with: a refusal, a locked withdrawal, stale prices.',
    'Next to the thing that it is about, with the way out as its `action`.',
  ],
  avoid: [
    'For a fault in one field: use that [field’s](kit-fields-text) `error`.',
    'For a passing confirmation: use a [toast](kit-feedback-toast).',
    'For promotion: use a [banner](kit-media-banner).',
  ],
  good: {
    text: 'The cause in figures, and the way out.',
    shows: (
      <Notice
        tone="negative"
        action={
          <Button size="sm" variant="secondary">
            Deposit
          </Button>
        }
      >
        This needs 50.00, and your balance is 12.40.
      </Notice>
    ),
  },
  bad: {
    text: 'It alarms, and gives neither a cause nor a next step.',
    shows: (
      <Notice tone="negative" title="Error!">
        Invalid transaction.
      </Notice>
    ),
  },
  keys: [['Tab', 'Reaches its action, if it has one. It never takes the focus by itself.']],
  heard: 'A `negative` one interrupts, as an alert. The others wait their turn, as a status.',
};
