import { LogOut, Ticket, User } from 'lucide-react';
import { type Guide, ignore, PRESS_KEYS } from '../story-support/guide';
import { Menu } from './menu';

export const guide: Guide = {
  covers: [Menu],
  use: [
    'For several actions that need not all be in view, such as the account’s.',
    'With `checked` on every item for a choice that acts at once, such as the language.',
  ],
  avoid: [
    'For a value in a form: use a [select](kit-fields-select).',
    'To hide a view’s main action, or for a single item.',
  ],
  good: {
    text: 'The button names the subject, and what is drastic comes last and apart.',
    shows: (
      <Menu
        label="Account"
        trigger="Account"
        align="start"
        items={[
          { id: 'profile', label: 'Profile', icon: <User />, onSelect: ignore },
          { id: 'bets', label: 'My bets', icon: <Ticket />, onSelect: ignore },
          { id: 'out', label: 'Sign out', icon: <LogOut />, danger: true, separated: true, onSelect: ignore },
        ]}
      />
    ),
  },
  bad: {
    text: 'The one thing that the player came for is behind More.',
    shows: (
      <Menu
        label="More"
        trigger="More"
        align="start"
        items={[{ id: 'deposit', label: 'Deposit', onSelect: ignore }]}
      />
    ),
  },
  keys: [
    ['Enter, Space, ↓', 'On the button, opens it.'],
    ['↑, ↓', 'Moves through the items, and round from the last to the first.'],
    ['Home, End', 'Goes to the first or the last item.'],
    ['A–Z', 'Goes to the item that starts so.'],
    [PRESS_KEYS, 'On an item, chooses it and closes the menu.'],
    ['Escape', 'Closes it, and returns to the button.'],
  ],
  heard: 'A menu button named by `label`. Items with `checked` are read as radio items.',
};
