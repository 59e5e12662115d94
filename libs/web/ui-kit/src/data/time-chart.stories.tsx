import type { Meta, StoryObj } from '@storybook/react-vite';
import { narrow } from '../story-support/narrow';
import { TimeChart } from './time-chart';

const over = (values: number[]): { at: number; value: number }[] =>
  values.map((value, at) => ({ at, value }));

export default {
  title: 'Kit/Data/Time chart',
  component: TimeChart,
  args: {
    label: 'Running result',
    tone: 'positive',
    points: over([0, -20, -55, -10, 30, 15, 90, 140]),
    ticks: [-100, 0, 100, 200],
    tickText: String,
    timeText: (at) => `Day ${at + 1}`,
    readout: ({ at, value }) => `Day ${at + 1} · ${value}`,
  },
  decorators: [narrow],
} satisfies Meta<typeof TimeChart>;

type Story = StoryObj<typeof TimeChart>;

export const Profit: Story = {};
export const Compared: Story = {
  args: { compared: over([0, 10, 25, 20, 60, 45, 70, 80, 110]), isMarked: ({ value }) => value < 0 },
};
export const Price: Story = {
  args: {
    label: 'Price',
    tone: 'accent',
    stepped: true,
    points: over([2.4, 2.5, 2.1, 1.9, 1.6]),
    ticks: [1.5, 2, 2.5],
  },
};
