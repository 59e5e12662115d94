import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { Crest } from './crest';

const meta = { title: 'Kit/Media/Crest', component: Crest, args: { name: 'Harbour Kings' } } satisfies Meta<
  typeof Crest
>;
export default meta;
type Story = StoryObj<typeof meta>;

const TEAMS = [
  'Harbour Kings',
  'Mesa Strikers',
  'Northgate',
  'Port Juniper',
  'Saltfen Rovers',
  'Ember Vale',
  'Quillford',
  'Dunlin Athletic',
];

export const FromAName: Story = {};

export const Gallery: Story = {
  render: () => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16, '--crest': '64px' } as CSSProperties}>
      {TEAMS.map((name) => (
        <Crest key={name} name={name} />
      ))}
    </div>
  ),
};
