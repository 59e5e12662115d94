import type { KycState } from '@pavilion/contract/kyc';
import { failure, never, type Scenario } from '@pavilion/testing-web';
import { samplePicture } from '@pavilion/ui-kit';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { declined, stateWith, unsent } from '../../test/states';
import { kycFeature } from '..';
import { KycPage } from '../kyc-page';
import { HomePrompt } from '../status/prompts';

export default { title: 'KYC/Verification', component: KycPage } satisfies Meta;

const card = {
  fileName: 'id.png',
  title: 'Document',
  lines: ['Asha Rao'],
  mark: 'Sample',
  hasPortrait: true,
};

function story(state: KycState | (() => object), scenario: Scenario = {}): StoryObj {
  const api = {
    'GET /kyc': state,
    'POST /kyc': never,
    'GET /uploads/:id': async () => new Response(await samplePicture(card)),
  };
  return { parameters: { pavilion: { features: [kycFeature], signedIn: true, api, ...scenario } } };
}

export const NotSent = story(unsent);
export const Pending = story(stateWith({}));
export const Declined = story(declined);
export const Approved = story(stateWith({ status: 'approved', decidedAt: '2030-06-01T10:00:00Z' }));
export const Expired = story(stateWith({ status: 'expired', reason: 'document_expired' }));
export const Demo = story(unsent, { signedIn: { isDemo: true } });
export const Loading = story(never);
export const Failed = story(() => failure('INTERNAL'));
export const OnAStrictHomePage: StoryObj = {
  ...story({ ...unsent, neededFor: 'play' }, { brand: { protectionProfile: 'strict' } }),
  render: () => <HomePrompt />,
};
