import { sunTemple } from '@pavilion/fairness';
import { slotSpinThat } from '../../../test/mock-tables';
import { played, refused, untouched } from '../../../test/outcome-stories';

export default { title: 'Casino/Games/Sun Temple' };

const WIN = slotSpinThat(sunTemple, (pays) => pays >= 300);

export const Ready = untouched('sun-temple', WIN);
export const Win = played('sun-temple', WIN);
export const Loss = played(
  'sun-temple',
  slotSpinThat(sunTemple, (pays) => pays === 0),
);
export const Refusal = refused('sun-temple');
