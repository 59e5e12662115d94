import { gameScenario } from '../../test/scenario';
import { Verifier } from './verifier';

export default { title: 'Casino/Verifier', component: Verifier };

export const FairPlay = { parameters: { pavilion: gameScenario('dice') } };
