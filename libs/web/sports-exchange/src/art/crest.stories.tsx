import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { matches } from '../../test/matches';
import { Crest } from './crest';

const meta = { title: 'Sports/Crest', component: Crest, args: { name: 'Harbour Kings' } } satisfies Meta<
  typeof Crest
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FromAName: Story = {};

export const Gallery: Story = {
  render: () => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16, '--crest': '64px' } as CSSProperties}>
      {matches
        .flatMap(({ markets }) => markets.flatMap(({ runners }) => runners))
        .map(({ name }) => (
          <Crest key={name} name={name} />
        ))}
    </div>
  ),
};
