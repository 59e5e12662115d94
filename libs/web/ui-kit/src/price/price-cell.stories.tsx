import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState, type ReactElement } from 'react';
import { fn } from 'storybook/test';
import { stateGrid } from '../story-support/state-grid';
import { PriceCell, type PriceCellProps } from './price-cell';

const DRIFT = [0, 1, 2, 1];

function MovingRow(): ReactElement[] {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((count) => count + 1), 2500);
    return () => clearInterval(timer);
  }, []);
  return [2, 1, 0, 0, 1, 2].map((depth, index) => {
    const side = index < 3 ? 'back' : 'lay';
    const value = 2 + (index + (DRIFT[tick % DRIFT.length] ?? 0)) * 0.02;
    const odds = value.toFixed(2);
    return (
      <PriceCell
        key={index}
        {...{ side, depth, value, odds }}
        size={`${240 + depth * 185}`}
        label={`${side} at ${odds}`}
      />
    );
  });
}

export default {
  title: 'Kit/Data/Price cell',
  component: PriceCell,
  args: { side: 'back', odds: '2.04', size: '1.2K', value: 2.04, label: 'Back at 2.04', onClick: fn() },
  decorators: [
    (Story, { parameters }) => (
      <div
        style={{
          display: parameters.isStateGrid ? 'block' : 'grid',
          gridTemplateColumns: 'repeat(6, minmax(0, 68px))',
          gap: 2,
        }}
      >
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof PriceCell>;

type Story = StoryObj<typeof PriceCell>;

export const Back: Story = {};
export const Lay: Story = { args: { side: 'lay', label: 'Lay at 2.04' } };
export const Selected: Story = { args: { selected: true } };
export const OwnOrder: Story = { args: { isOwn: true, label: 'Back at 2.04, with your own order' } };
export const Empty: Story = { args: { odds: undefined, label: 'Ask for a back price' } };
export const Disabled: Story = { args: { disabled: true } };
export const ThreeDeepAndMoving: Story = { render: () => <MovingRow /> };

export const States = stateGrid<PriceCellProps>({
  variants: {
    back: {},
    'back, deeper': { depth: 1 },
    lay: { side: 'lay' },
    'lay, deeper': { side: 'lay', depth: 1 },
    selected: { selected: true },
    'own order': { isOwn: true },
    empty: { odds: undefined },
  },
  states: { disabled: { disabled: true } },
  target: 'button',
  render: (props, name) => (
    <PriceCell side="back" odds="2.04" size="1.2K" label={name} style={{ width: 68 }} {...props} />
  ),
});
