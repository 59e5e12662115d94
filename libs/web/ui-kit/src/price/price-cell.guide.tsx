import { type Guide, PRESS_KEYS } from '../story-support/guide';
import { PriceCell } from './price-cell';

const PAIR = { display: 'grid', gridTemplateColumns: '68px 68px', gap: 2, textAlign: 'center' } as const;

export const guide: Guide = {
  covers: [PriceCell],
  use: [
    'For a price on the exchange that can be pressed to bet. See [prices](patterns--prices).',
    'With `value`, so that a change flashes and shows its direction.',
    'With `isOwn` where the player’s own order rests, since they cannot trade with it.',
    'Without `odds` where nobody offers any. It can still be pressed, to ask for a price.',
  ],
  avoid: [
    'For odds that are only read, as in a settled bet. Write them as text.',
    'In the brand’s colours. Back is blue and lay is pink everywhere.',
  ],
  good: {
    text: 'Back on the left and lay on the right, each under its name.',
    shows: (
      <div style={PAIR}>
        <span>Back</span>
        <span>Lay</span>
        <PriceCell side="back" odds="2.04" size="1.2K" label="Back Harbour Kings at 2.04" />
        <PriceCell side="lay" odds="2.06" size="860" label="Lay Harbour Kings at 2.06" />
      </div>
    ),
  },
  bad: {
    text: 'The sides are swapped and unnamed, the decimals differ and the sizes are gone.',
    shows: (
      <div style={PAIR}>
        <PriceCell side="lay" odds="2.1" label="2.1" />
        <PriceCell side="back" odds="2" label="2" />
      </div>
    ),
  },
  keys: [
    ['Tab', 'Reaches each price that is not disabled.'],
    [PRESS_KEYS, 'Presses it, which puts it on the slip.'],
  ],
  heard: 'Its `label` alone, and whether it is `selected`. A change of price is never announced.',
};
