import { failure, type Scenario } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { affiliate, formerAffiliate, scenario, stats } from '../../test/states';
import { AffiliatePage } from '../affiliate/affiliate-page';
import { ReferralPage } from '../referral-page';

export default { title: 'Referral/Pages', component: ReferralPage } satisfies Meta;

const story = (pavilion: Scenario): StoryObj => ({ parameters: { pavilion } });
const render: StoryObj['render'] = () => <AffiliatePage />;

export const WithFriends = story(scenario());
export const BeforeTheCode = story(scenario({ 'GET /ref/stats': { ...stats, referralCode: null } }));
export const Failed = story(scenario({ 'GET /ref/stats': () => failure('INTERNAL') }));
export const AffiliateProgramme: StoryObj = { ...story(scenario()), render };
export const AffiliateDashboard: StoryObj = {
  ...story(
    scenario({ 'GET /affiliate/account': affiliate, 'GET /ref/stats': { ...stats, standing: 'affiliate' } }),
  ),
  render,
};
export const AgreementEnded: StoryObj = {
  ...story(scenario({ 'GET /affiliate/account': formerAffiliate })),
  render,
};
