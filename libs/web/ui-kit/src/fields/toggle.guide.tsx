import { Stack } from '../story-support/arrange';
import type { Guide } from '../story-support/guide';
import { Checkbox, Switch } from './toggle';

export const guide: Guide = {
  covers: [Checkbox, Switch],
  use: [
    '`Checkbox` for a yes or no that is sent with its form, such as consent.',
    '`Switch` for a setting that takes effect at once.',
  ],
  avoid: [
    'A switch above a Save button. Nobody can tell whether it has already acted.',
    'For one of several choices: use [segments](kit-navigation-segmented).',
    'A consent that starts ticked.',
  ],
  good: {
    text: 'Each label says what is true when it is on.',
    shows: (
      <Stack>
        <Checkbox label="I am 18 or older" />
        <Switch defaultChecked label="Ask before placing a bet" hint="On this device" />
      </Stack>
    ),
  },
  bad: {
    text: 'A negative label makes off mean on.',
    shows: <Switch label="Do not disable confirmations" />,
  },
  keys: [
    ['Tab', 'Reaches it.'],
    ['Space', 'Turns it on or off.'],
  ],
  heard: 'Its label and hint, as a checkbox that is checked or a switch that is on.',
};
