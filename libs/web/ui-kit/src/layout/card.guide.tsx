import { KeyRound } from 'lucide-react';
import { Button } from '../buttons/button';
import type { Guide } from '../story-support/guide';
import { Card } from './card';

export const guide: Guide = {
  covers: [Card],
  use: [
    'To group one subject on a page, under a title and with one action at most.',
    '`flush` around a [table](kit-data-table) or rows that run to the edge.',
  ],
  avoid: [
    'Inside another card. Part its content with space or a line.',
    'As one large link. Put a link or a button in it.',
  ],
  good: {
    text: 'One subject, with its action by its title.',
    shows: (
      <Card
        title="Password"
        icon={<KeyRound />}
        action={
          <Button size="sm" variant="secondary">
            Change
          </Button>
        }
      >
        Changing it signs out your other devices.
      </Card>
    ),
  },
  bad: {
    text: 'Cards within cards spend a phone’s width on padding.',
    shows: (
      <Card title="Account">
        <Card title="Security">
          <Card>Change your password.</Card>
        </Card>
      </Card>
    ),
  },
  keys: [['Tab', 'Reaches its action, and then its content.']],
  heard: 'Its `title` is a second-level heading. The icon is passed over.',
};
