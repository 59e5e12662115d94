import type { Meta, StoryObj } from '@storybook/react-vite';
import { Panel as PlaygroundPanel } from './panel';

// The manager shows it under every other story, so it is not in the sidebar.
export default { title: 'Playground', tags: ['!dev', '!autodocs'] } satisfies Meta;

export const Panel: StoryObj = { render: () => <PlaygroundPanel /> };
