import { duelStories } from '../../../test/duel-stories';

export default { title: 'Casino/Games/Dragon Tiger' };

const stories = duelStories('dragon-tiger');

export const Dealt = stories.dealt;
export const Win = stories.win;
export const Loss = stories.loss;
export const Refusal = stories.refusal;
