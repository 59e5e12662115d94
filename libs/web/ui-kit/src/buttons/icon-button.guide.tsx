import { Bell, Gavel, Scale, Search } from 'lucide-react';
import { Row } from '../story-support/arrange';
import { type Guide, PRESS_KEYS } from '../story-support/guide';
import { IconButton } from './icon-button';

export const guide: Guide = {
  covers: [IconButton],
  use: [
    'In a bar or a row with no room for words, for an [icon](foundations--icons) that everyone knows.',
    'With `count` for what is unread. Above 99 it shows 99+.',
  ],
  avoid: [
    'For a view’s main action, or an idea of our own: a phone has no hover to show the label. Use a [button](kit-actions-button) with words.',
  ],
  good: {
    text: 'Familiar icons, with the count repeated in the label.',
    shows: (
      <Row>
        <IconButton label="Search" icon={<Search />} />
        <IconButton label="Notifications, 3 unread" count={3} icon={<Bell />} />
      </Row>
    ),
  },
  bad: {
    text: 'Nobody can guess that these settle a market and hedge a bet.',
    shows: (
      <Row>
        <IconButton label="Settle" icon={<Gavel />} />
        <IconButton label="Hedge" icon={<Scale />} />
      </Row>
    ),
  },
  keys: [
    ['Tab', 'Reaches it.'],
    [PRESS_KEYS, 'Presses it.'],
  ],
  heard: 'Its `label` alone. The count is not read, so put it in the label.',
};
