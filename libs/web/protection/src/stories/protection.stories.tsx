import type { ProtectionState } from '@pavilion/contract/protection';
import { failure, never, type Scenario } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { activity, checkDue, limited, unlimited } from '../../test/states';
import { protectionFeature } from '..';
import { LimitsPage } from '../limits-page';
import { Shortcuts } from '../prompts/shortcuts';
import { SittingWatch } from '../sitting/sitting-watch';

export default { title: 'Protection/Limits and breaks', component: LimitsPage } satisfies Meta;

const strict: Scenario = { brand: { protectionProfile: 'strict' } };

function story(state: ProtectionState | (() => object), scenario: Scenario = {}): StoryObj {
  const api = {
    'GET /limits': state,
    'POST /limits': limited,
    'GET /activity': activity,
    'GET /sitting': checkDue,
    'POST /sitting': checkDue,
  };
  return { parameters: { pavilion: { features: [protectionFeature], signedIn: true, api, ...scenario } } };
}

export const Limits = story(limited);
export const BeforeTheFirstDeposit = story(
  { ...unlimited, realityCheckMinutes: 60, mustChooseLimits: true, nextStep: 'limits' },
  strict,
);
export const OnATimeOut = story(
  { ...unlimited, break: { kind: 'time_out', until: '2030-06-08T12:00:00Z' } },
  { path: '/limits#breaks' },
);
export const Activity = story(unlimited, { path: '/limits#activity' });
export const Loading = story(never);
export const Failed = story(() => failure('INTERNAL'));
export const OnOtherPages: StoryObj = {
  ...story({ ...unlimited, nextStep: 'limits' }, strict),
  render: () => <Shortcuts />,
};
export const RealityCheck: StoryObj = {
  parameters: { ...story(limited).parameters, layout: 'fullscreen' },
  render: () => <SittingWatch />,
};
