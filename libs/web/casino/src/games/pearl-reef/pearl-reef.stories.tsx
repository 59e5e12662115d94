import { pearlReef } from '@pavilion/fairness';
import { slotSpinThat } from '../../../test/mock-tables';
import { played, refused, untouched } from '../../../test/outcome-stories';

export default { title: 'Casino/Games/Pearl Reef' };

const WIN = slotSpinThat(pearlReef, (pays) => pays >= 300);

export const Ready = untouched('pearl-reef', WIN);
export const Win = played('pearl-reef', WIN);
export const Loss = played(
  'pearl-reef',
  slotSpinThat(pearlReef, (pays) => pays === 0),
);
export const Refusal = refused('pearl-reef');
