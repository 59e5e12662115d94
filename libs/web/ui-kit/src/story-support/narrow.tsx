import type { Decorator } from '@storybook/react-vite';

/** The width of a panel or a phone. */
export const narrow: Decorator = (Story, { parameters }) => (
  <div style={{ maxWidth: parameters.isStateGrid ? undefined : 400 }}>
    <Story />
  </div>
);
