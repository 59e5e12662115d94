import { type Scenario, testWallet } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Header } from '../header/header';
import { sampleFeature } from './sample-feature';

export default {
  title: 'Shell/Header',
  component: Header,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof Header>;

const story = (scenario: Scenario): StoryObj => ({
  parameters: { pavilion: { features: [sampleFeature], ...scenario } },
});

export const Visitor = story({});
export const Player = story({ signedIn: true, route: '/home' });
export const DemoPlayer = story({ signedIn: { isDemo: true }, exposure: 0 });
export const LargeBalance = story({ signedIn: { wallet: { ...testWallet, balance: 3_999_999.99 } } });
export const RealMoney = story({ signedIn: true, brand: { moneyMode: 'real', currency: 'EUR' } });
