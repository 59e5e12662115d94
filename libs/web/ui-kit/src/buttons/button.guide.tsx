import { Row } from '../story-support/arrange';
import { type Guide, PRESS_KEYS } from '../story-support/guide';
import { Button } from './button';

export const guide: Guide = {
  covers: [Button],
  use: [
    'For an action on this page: save, add, open a panel.',
    '`primary` for the one action that a view exists for, `secondary` beside it, and `ghost` for what is seldom needed.',
    '`danger` for what destroys or signs out. `back` and `lay` only on an exchange bet of that side.',
    '`busy` while the action is on its way, so that the focus stays where it was.',
  ],
  avoid: [
    'To stake, move money or decide a request: use a [commit button](kit-actions-commit-button).',
    'To go to another page: use a link, which `buttonClass` can dress as a button.',
    '`disabled` as the only sign that a form is unfinished. Let it be pressed, and say what is missing.',
  ],
  good: {
    text: 'One primary button, named by a verb and its object.',
    shows: (
      <Row>
        <Button>Save the limit</Button>
        <Button variant="secondary">Cancel</Button>
      </Row>
    ),
  },
  bad: {
    text: 'Three primary buttons compete, and none says what it will do.',
    shows: (
      <Row>
        <Button>OK</Button>
        <Button>Yes</Button>
        <Button>Continue</Button>
      </Row>
    ),
  },
  keys: [
    ['Tab', 'Reaches it, also while it is busy. A disabled one is passed over.'],
    [PRESS_KEYS, 'Presses it, unless it is busy.'],
  ],
  heard: 'Its text, as a button. While `busy` it is also said to be unavailable.',
};
