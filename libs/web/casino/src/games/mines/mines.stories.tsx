import type { StoryObj } from '@storybook/react-vite';
import { story } from '../../../test/game-stories';
import { ending, MAIN_BUTTON, refused } from '../../../test/outcome-stories';
import { roundOf } from '../../../test/scenario';

export default { title: 'Casino/Games/Mines' };

const view = { mines: 3, picks: [6, 7, 12] };

const endingWith = (picks: number[], payout: number): StoryObj =>
  story(
    'mines',
    99,
    () => ({ 'POST /casino/act': roundOf('mines', { ...view, picks, mineTiles: [18, 15, 5] }, { payout }) }),
    roundOf('mines', view, { status: 'open', step: 3 }),
  );

export const InMidRound = endingWith(view.picks, 14.78);
export const Win = ending('win', InMidRound, MAIN_BUTTON);
export const Loss = ending('loss', endingWith([...view.picks, 18], 0), '[role=group] > button:nth-child(19)');
export const Refusal = refused('mines');
