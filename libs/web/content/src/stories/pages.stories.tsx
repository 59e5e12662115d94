import type { Scenario } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { contentFeature } from '..';
import { ArticlePage } from '../article/article-page';
import type { ContentOptions } from '../options';

const api = { 'GET /app/rules': { fancyRain: 'void', fancyPenaltyRuns: 'counted' } };
const scenario = (more: Scenario = {}): object => ({
  pavilion: { features: [contentFeature], api, ...more },
});

export default {
  title: 'Content/Pages',
  component: ArticlePage,
  args: { options: {} },
  argTypes: { options: { control: false } },
  parameters: scenario(),
} satisfies Meta<typeof ArticlePage>;

type Story = StoryObj<typeof ArticlePage>;

export const GamesRules: Story = { args: { id: 'gamesrule' } };
export const Help: Story = { args: { id: 'help' } };
export const AboutUs: Story = { args: { id: 'aboutus' } };
export const FairPlay: Story = { args: { id: 'fairplay' } };
export const ResponsibleGaming: Story = { args: { id: 'responsiblegame' } };
export const Terms: Story = { args: { id: 'terms' } };
export const Privacy: Story = { args: { id: 'privacypolicy' } };

/** The figures and the examples follow the brand's settings. */
export const RulesOfARealMoneyBrand: Story = {
  args: { id: 'gamesrule' },
  parameters: scenario({
    brand: { moneyMode: 'real', currency: 'EUR', commissionBps: 250, minStake: 2, maxStake: 50 },
  }),
};

const ownText = {
  title: 'Our story',
  lead: 'A page that {{brand}} wrote itself.',
  sections: [
    {
      id: 'cost',
      title: 'What it costs',
      body: ['We charge **{{commission}}**, as [the rules](/gamesrule) explain.', { figure: 'commission' }],
    },
  ],
};
const options: ContentOptions = { pages: { aboutus: { en: async () => ({ default: ownText }) } } };

export const ReplacedByTheBrand: Story = { args: { id: 'aboutus', options } };
